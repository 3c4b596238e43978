import * as fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { grammarOf, PostingsWriter, postingsIndex, search } from './index.ts';

/** An article is its text, or its passages. Its title is its ID. */
function indexOf(articles, language = 'en', shows = ({ gates }) => !gates) {
  const passages = (id) =>
    [articles[id]]
      .flat()
      .map((passage) => ({ id, heading: id, ...(passage.length >= 0 ? { text: passage } : passage) }));
  const writer = new PostingsWriter(grammarOf(language));
  for (const id of Object.keys(articles)) writer.add(passages(id));
  const { list, postings } = writer.finish();
  return postingsIndex({
    list,
    articles: Object.keys(articles),
    postings: (term) => postings[term],
    passages,
    shows,
  });
}

const marked = ({ excerpt }) => excerpt.map((text, index) => (index % 2 ? `[${text}]` : text)).join('');

const WIKI = indexOf({
  Travel: [
    'Walking costs water, and wolves follow.',
    {
      anchor: 'night',
      heading: 'At night',
      text: `${'Dark road. '.repeat(30)}Carry a lantern. ${'Go on. '.repeat(30)}`,
    },
  ],
  Water: 'Drink at any shore, or in the Höhle. constructor __proto__',
  Hydration: { aliases: ['Thirst meter'], text: 'You are thirsty when water, water, water runs out.' },
  Controls: 'Walk with W A S D. H heals and P pauses.',
  Smithing: 'Bring the anvil—glassblowers need it too. A long day makes a longsword.',
  'Sword of Fire': 'It burns.',
  'Fire Sword': 'A sword of fire, a fire sword, a sword on fire.',
  About: 'Who made this.',
  Wolf: 'It hunts as a pack.',
});

describe('in English', () => {
  test.each([
    ['water', 'Water'],
    ['WATER?', 'Water'],
    ['where do I find water', 'Water'],
    ['how not to die of thirst', 'Hydration'],
    ['thirst meter', 'Hydration'],
    ['hydr', 'Hydration'],
    ['hy', 'Hydration'],
    ['the h key', 'Controls'],
    ['wolves', 'Wolf'],
    ['hunting', 'Wolf'],
    ['running', 'Hydration'],
    ['lanterns and dragons', 'Travel'],
    ['glassblowers', 'Smithing'],
    ['HOHLE', 'Water'],
    ['Ho\u0308hle', 'Water'],
    ['ｗａｔｅｒ', 'Water'],
    ['constructor', 'Water'],
    ['about', 'About'],
    ['Sword of Fire', 'Sword of Fire'],
    ['fire sword', 'Fire Sword'],
  ])('%s finds %s first, uncorrected', async (query, first) => {
    expect(await search(WIKI, query)).toMatchObject({ pages: { 0: first }, corrected: undefined });
  });

  test.each([
    ['Watr', 'Water', 'Water'],
    ['wtaer', 'water', 'Water'],
    ['Where is vater?', 'Where is water?', 'Water'],
    ['thrist', 'thirst', 'Hydration'],
    ['hidrasion', 'hydration', 'Hydration'],
    ['hydart', 'hydration', 'Hydration'],
    ['dehydration', 'hydration', 'Hydration'],
    ['hoehle', 'höhle', 'Water'],
    ['wolfpack', 'wolf pack', 'Wolf'],
    ['wlf', 'wolf', 'Wolf'],
  ])('%s is read as %s', async (query, corrected, first) => {
    expect(await search(WIKI, query)).toMatchObject({ pages: { 0: first }, corrected });
  });

  test.each([
    'Husk',
    'poison',
    'wxxer',
    'ing',
    '',
    '  ?! ',
    '\u0301\u0308\u093f',
    '#2',
    '"',
    '\ud83d',
    'x'.repeat(10_000),
  ])('%#: finds nothing for a word that only looks like a letter or a mark of the wiki', async (query) => {
    expect((await search(WIKI, query)).pages).toEqual([]);
  });

  test('a corrected word is found in its other forms too', async () => {
    const index = indexOf({ Rest: 'Thirst and hunger.', Hydration: 'You are thirsty.' });
    expect((await search(index, 'thrist')).pages).toEqual(['Rest', 'Hydration']);
  });

  test('a word finds the compounds that end in it', async () => {
    expect((await search(WIKI, 'swords')).pages).toContain('Smithing');
  });

  test('pages with more of the words come first, and the others follow', async () => {
    expect((await search(WIKI, 'walking lantern')).pages).toEqual(['Travel', 'Controls']);
  });

  test('a long query asks the index for a bounded number of terms', async () => {
    const counting = { ...WIKI, pagesWith: vi.fn(WIKI.pagesWith) };
    const words = Array.from({ length: 2000 }, (_, number) => `w${number}`);
    expect((await search(counting, `water ${words.join(' ')}`)).pages[0]).toBe('Water');
    expect(counting.pagesWith.mock.calls.length).toBeLessThan(20);
  });

  test('a hit is the section that answers, with the words marked', async () => {
    const [hit] = await (await search(WIKI, 'travel with a lantren')).hits('Travel');
    expect([hit.passage.anchor, hit.terms]).toEqual(['night', ['lantern']]);
    expect(marked(hit)).toMatch(/^….*Carry a \[lantern\]\. Go.*…$/);
    expect((await (await search(WIKI, 'travel')).hits('Travel'))[0].passage.anchor).toBeUndefined();
  });
});

test.each([
  ['de', 'Wo finde ich die Fährte?', 'Eine frische [Wolfsfährte].'],
  ['de', 'Fährten', 'Eine frische [Wolfsfährte].'],
  ['de', 'laterne', 'Die [Sturm\u00adlaterne] brennt.'],
  ['de', 'Sturmlaterne', 'Die [Sturm\u00adlaterne] brennt.'],
  ['de', 'Wölfe strasse', 'Der [Wolf] quert die [Straße].'],
  ['es', '¿dónde están los peces?', 'Un [pez] nada.'],
  ['fr', "où est l'épée des chevaux", 'Une [épée] à [cheval].'],
  ['it', 'dove trovo le spade', 'La [spada] è qui.'],
  ['nl', 'waar zijn de wolven', 'De [wolf] jaagt.'],
  ['pl', 'gdzie jest woda', 'Napij się [wody].'],
  ['pt-BR', 'onde há poções', 'Uma [poção] cura.'],
  ['ru', 'где найти воду', 'Здесь есть [вода].'],
  ['uk', 'де вовки', 'Стережися [вовка].'],
  ['tr', 'kılıç nerede', '[KILIÇLAR] burada.'],
  ['ar', 'أين ماء', 'احمل [الْمَاء] معك.'],
  ['he', 'איפה החרב', 'יש [חרב] כאן.'],
  ['hi', 'पानी', 'यहाँ [पानी] है।'],
  ['ja', '水源はどこですか', '旅の前に[水源]で休みましょう。'],
  ['ja', 'ﾎﾟｰｼｮﾝ ｈｐ', '[ポーション]で[HP]が回復。'],
  ['ko', '물은 어디에', '[물]을 마셔라.'],
  ['zh-Hans', '如何在夜间狩猎', '狼群在[夜间狩猎]，请远离水边。'],
  ['zh', '边', '请远离水[边]。'],
  ['th', 'น้ำดื่ม', 'หา[น้ำดื่ม]ที่นี่'],
])('in %s, %s finds %s', async (language, query, excerpt) => {
  const answer = await search(indexOf({ 1: excerpt.replace(/[[\]]/g, ''), 2: '-' }, language), query);
  expect(answer).toMatchObject({ pages: ['1'], corrected: undefined });
  expect(marked((await answer.hits('1'))[0])).toBe(excerpt);
});

test('titles in an unspaced script come before their mentions, also with a wrong character', async () => {
  const index = indexOf(
    {
      回復薬: '鍛冶屋で買う。鍛冶屋、鍛冶屋。',
      鍛冶屋: '回復薬を売る。回復薬、回復薬。',
      休息: '薬を回す。',
    },
    'ja',
  );
  for (const title of ['回復薬', '鍛冶屋'])
    expect((await search(index, title)).pages).toEqual([title, expect.any(String)]);
  expect((await search(index, '鍛治屋')).pages[0]).toBe('鍛冶屋');
});

test('an untranslated page comes after its equal, but before a worse one', async () => {
  const index = indexOf(
    { A: { text: 'Gold gold gold', fallback: 'en' }, B: 'Gold Gold Gold', C: 'Gold und mehr' },
    'de',
  );
  expect((await search(index, 'gold')).pages).toEqual(['B', 'A', 'C']);
});

test('withheld text changes no answer, until it is shown', async () => {
  const word = fc.stringMatching(/^[abs]{3,7}$/);
  const text = fc.array(word, { minLength: 1, maxLength: 8 }).map((words) => words.join(' '));
  const answerOf = async (index, query) => {
    const { pages, corrected, hits } = await search(index, query);
    return { pages, corrected, hits: (await Promise.all(pages.map(hits))).flat().map(marked) };
  };
  await fc.assert(
    fc.asyncProperty(text, text, text, word, async (first, second, secret, query) => {
      const withheld = { anchor: 'secret', heading: secret, text: secret, gates: ['1#secret'] };
      const articles = { 1: [first, withheld], 2: second };
      expect(await answerOf(indexOf(articles), query)).toEqual(
        await answerOf(indexOf({ 1: first, 2: second }), query),
      );
      expect(
        (
          await search(
            indexOf(articles, 'en', () => true),
            secret,
          )
        ).pages,
      ).toContain('1');
    }),
    { seed: 1, numRuns: 400 },
  );
});
