import { readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createRuntime, createWalker, loadContent, loadWorld, loadWorldProse } from '@waylore/runtime';
import { parse } from 'csv-parse/sync';
import { describe, expect, test } from 'vitest';
import { contentsOf, scratchProject, writeFiles } from '../../../test/scratch.ts';
import { inspect, withId } from '../../../test/wiki.ts';
import { compile, coverageOf, createBundle, release } from '../../index.ts';
import { exportText, importText } from './index.ts';

const OPTIONS = { locales: ['en', 'de'], cache: false };
const CAVE = 'docs/wiki/cave.md';
const HOEHLE = 'docs/wiki/de/cave.md';
const GAME = {
  [CAVE]: withId(
    'cave',
    'Go in. %% a secret note %%\n\nAsk [Odo](odo.md).\n\n## Bats {#bats}\n\nPress {{key.use}}.\n',
    'title: Cave',
    'category: Places',
  ),
  'docs/wiki/odo.md': withId('odo', '', 'title: Odo'),
  'docs/wiki/boss.md': '---\ndraft: true\n---\nA secret boss.',
  'docs/wiki/talk.md': withId(
    'talk',
    '## Hub {#hub}\nOdo: No coin.\nOdo (grim): No crossing.\n',
    'speakers: [odo]',
  ),
  'assets/data/strings/en.yaml': 'sum: "=1+1 is two"\n',
  'assets/data/events/talk.yaml': `id: talk
contentId: talk
nodes:
  hub:
    choices: [{ id: pay, label: Pay him, consequenceText: A secret price, consequenceVisibility: hidden }]`,
};

/** A project, with what its team and its translator do. */
function team(files = GAME, options = OPTIONS) {
  const dir = scratchProject(files);
  const away = scratchProject({});
  const read = (file) => readFileSync(join(dir, file), 'utf8');
  const compiled = () => compile(dir, options);
  async function exported(name = 'de.csv') {
    await exportText(await compiled(), 'de', join(away, name));
    return readFileSync(join(away, name), 'utf8');
  }
  function send(text, name = 'de.csv') {
    writeFileSync(join(away, name), text);
    return importText(dir, join(away, name), options);
  }
  const rows = async () => parse(await exported(), { bom: true, columns: true });
  const sendRows = (all, name) =>
    send(
      [Object.keys(all[0]), ...all.map(Object.values)]
        .map((row) => row.map((cell) => `"${cell.replaceAll('"', '""')}"`).join(';'))
        .join('\n'),
      name,
    );
  const filled = (all, words) =>
    all.map((row) => ({ ...row, translation: words[row.source] ?? row.translation }));
  return {
    dir,
    read,
    exported,
    send,
    rows,
    sendRows,
    filled,
    compiled,
    translate: async (words) => sendRows(filled(await rows(), words)),
    edit: (file, from, to) => writeFiles(dir, { [file]: read(file).replace(from, to) }),
    stale: async () => (await compiled()).diagnostics.filter(({ code }) => code === 'translation-stale'),
    units: async () => (await coverageOf(await compiled()))[0].units,
    async play() {
      const bundle = createBundle(await compiled());
      const read = async (url) => JSON.parse(await bundle.get(url.replace(/^.*?content\//, ''))());
      return createRuntime({ content: await loadContent('content/', { locale: 'de', read }) });
    },
  };
}

const GERMAN = { 'Go in.': 'Geh hinein.', 'Ask [Odo](odo.md).': 'Frag [Odo](odo.md).' };

test('an export has every unit that a player reads, and no draft, comment or hidden consequence', async () => {
  const { exported, rows } = team();
  expect(await exported('de.po')).toContain(
    '#: docs/wiki/talk.md:7\nmsgctxt "talk#hub (odo)"\nmsgid "Odo (grim): No crossing."\nmsgstr ""',
  );
  expect(await exported('de.po')).not.toContain('secret');
  expect((await rows()).map(({ source }) => source)).toEqual(
    expect.arrayContaining([
      'Cave',
      'Go in.',
      'Bats',
      'Odo: No coin.',
      'Pay him',
      'Places',
      'grim',
      "'=1+1 is two",
    ]),
  );
});

const RICH = `---
summary: "A: b"
tags: [one, two]
infobox: { home: The fen }
---
# Rich

- An item
  that wraps
  > A quote
  > in it

!!! tip "Mind <!-- hush --> this"
    A body with a note.[^1]

> [!note]- Folded
> Its body ^block

| Beast | Bite |
|---|---|
| Wolf | 5 |

\`\`\`js
let code;
\`\`\`

## Part {#part}

Term
:   <!-- hush -->
    Its [meaning][ref], "quoted" \\\\ ![A map](../../map.png)

<div>
  Raw <!-- hush --> words
</div>

[^1]: The note
    goes on.

[ref]: https://example.com
`;

test.each([
  ['de.po', (text) => text.replace(/^msgid ((?:".*"\n)+)msgstr ""$(?!\n")/gm, 'msgid $1msgstr $1')],
  ['de.csv', (text) => text.replace(/^("[^"]*",("(?:[^"]|"")*"),)""/gm, '$1$2')],
])('%s, filled with its own source, gives the same pages', async (name, fill) => {
  const { exported, send, compiled, read } = team({
    ...GAME,
    'docs/wiki/rich.md': RICH.replaceAll('\n', '\r\n'),
    'map.png': '',
  });
  const text = await exported(name);
  expect(text).not.toContain('hush');
  const { diagnostics, units } = await send(fill(text), name);
  expect(diagnostics).toEqual([]);
  expect(units.translated).toBe(units.total);
  const wiki = inspect(await compiled());
  expect(wiki.faults).toEqual([]);
  for (const id of ['rich', 'cave']) {
    const { title, summary, tags } = wiki.article(id);
    expect(wiki.article(id, 'de')).toMatchObject({ title, summary, tags, fallback: undefined });
    expect(await wiki.html(id, 'de')).toBe(await wiki.html(id));
  }
  expect(read('assets/data/strings/de.yaml')).toContain('sum: "=1+1 is two"');
  expect((await send(await exported(name), name)).files).toEqual([]);
});

test('a partly filled file imports, and its empty units stay missing', async () => {
  const { translate, read, rows, units, edit, stale } = team();
  await translate({ 'Go in.': 'Geh hinein.' });
  expect(read(HOEHLE)).toBe('---\nid: cave\ntitle: Cave\n---\nGeh hinein. \n\nAsk [Odo](odo.md).\n');
  expect((await rows()).filter(({ translation }) => translation).map(({ source }) => source)).toEqual([
    'Go in.',
  ]);
  expect(await units()).toMatchObject({ translated: 1, stale: 0 });

  edit(CAVE, 'Ask', 'Never ask');
  expect(await stale()).toHaveLength(1);
  await translate({ Bats: 'Fledermäuse', Cave: 'Höhle' });
  expect(read(HOEHLE)).toMatch(/title: Höhle\n.*Never ask.*\n\n## Fledermäuse \{#bats\}\n\nPress/s);
  expect(await stale()).toEqual([]);
});

test('inline words, lines and a renamed speaker reach the game', async () => {
  const { translate, play, edit, stale } = team();
  await translate({ 'Pay him': 'Bezahlen', Odo: 'Otto', 'Odo: No coin.': 'Otto: Kein Geld.' });
  const lore = await play();
  lore.encounters.open('talk');
  expect(lore.encounters.active.choices[0].label).toBe('Bezahlen');
  expect(JSON.stringify(await lore.content.body('talk'))).toMatch(
    /"Otto".*Kein Geld.*"data-mood":"grim".*No crossing/,
  );
  edit('assets/data/events/talk.yaml', 'Pay him', 'Rob him');
  expect(await stale()).toMatchObject([
    { file: 'assets/data/strings/de.yaml', message: expect.stringContaining('[-Pay-]{+Rob+} him') },
  ]);
});

test('a world is played in the language of the game', async () => {
  const room =
    '---\ntitle: Hall\n---\n## first-visit\nA *cold* hall.\n## revisit\nAgain.\n## examined\nDust.';
  const { translate, play } = team(
    { 'docs/wiki/a.md': 'A', 'w/game.md': '---\nstarting_room: "[[hall]]"\n---', 'w/rooms/hall.md': room },
    { ...OPTIONS, world: 'w' },
  );
  await translate({ Hall: 'Halle', 'A *cold* hall.': 'Eine *kalte* Halle.', 'Look around': 'Umsehen' });
  const lore = await play();
  const scene = createWalker(lore, await loadWorld(lore.content)).scene();
  expect(scene).toMatchObject({
    room: { title: 'Halle', descriptions: { revisit: 'Again.' } },
    actions: [{ label: 'Umsehen' }],
  });
  expect(JSON.stringify((await loadWorldProse(lore))(scene.description))).toContain('["em",{},"kalte"]');
  expect(lore.content.string('inline.world.rooms.hall.title')).toBeUndefined();
});

describe('when the original changes', () => {
  test('check shows the change, the export marks it, and the translator may accept it', async () => {
    const { translate, edit, stale, units, exported, send, dir, compiled } = team();
    await translate(GERMAN);
    edit(CAVE, 'Go in.', 'Go not in.');
    await release(await compiled());
    expect(await stale()).toMatchObject([
      { file: HOEHLE, line: 5, message: expect.stringContaining('Go {+not +}in.') },
    ]);
    expect(await units()).toMatchObject({ translated: 1, stale: 1 });
    const po = await exported('de.po');
    expect(po).toContain(
      '#, fuzzy\n#| msgid "Go in."\nmsgctxt "cave#"\nmsgid "Go not in."\nmsgstr "Geh hinein."',
    );
    expect(await send(po, 'de.po')).toMatchObject({ files: [], diagnostics: [] });
    expect(await send(po.replace('Geh hinein.', 'Bleib fort.'), 'de.po')).toMatchObject({
      files: [],
      diagnostics: [{ code: 'translation-skipped', message: expect.stringContaining('fuzzy') }],
    });
    const before = contentsOf(dir)[HOEHLE];
    await send(po.replace('#, fuzzy\n', ''), 'de.po');
    expect(await stale()).toEqual([]);
    expect(contentsOf(dir)[HOEHLE]).toBe(before);
  });

  test('release records a translation made by hand, which a new wrapping or a move leaves as it is', async () => {
    const { dir, compiled, edit, stale } = team({
      'docs/wiki/a.md': 'The door is open.',
      'docs/wiki/de/a.md': 'Die Tür ist offen.',
    });
    await release(await compiled());
    edit('docs/wiki/a.md', ' is', '\r\nis');
    expect(await stale()).toEqual([]);
    edit('docs/wiki/a.md', 'open', 'shut');
    for (const folder of ['docs/wiki', 'docs/wiki/de'])
      renameSync(join(dir, folder, 'a.md'), join(dir, folder, 'b.md'));
    expect(await stale()).toHaveLength(1);
    edit('docs/wiki/de/b.md', 'offen', 'zu');
    expect(await stale()).toEqual([]);
  });

  test("new, moved and removed paragraphs keep the others' translations, and the translator's comments", async () => {
    const { translate, edit, stale, read, rows } = team({
      'docs/wiki/a.md': 'One.\n\nTwo.\n\nThree.\n\nFour.\n',
    });
    await translate({ 'One.': 'Eins.', 'Two.': 'Zwei.', 'Three.': 'Drei.', 'Four.': 'Vier.' });
    edit('docs/wiki/de/a.md', 'Zwei.', 'Zwei. %% zwo? %%');
    edit('docs/wiki/a.md', /.*/s, 'Four.\n\nOne.\n\nThree.\n\n- New.\n');
    expect(await stale()).toHaveLength(1);
    expect((await rows()).slice(1).map(({ translation }) => translation)).toEqual([
      'Vier.',
      'Eins.',
      'Drei.',
      '',
    ]);
    await translate({ 'New.': 'Neu.' });
    expect(read('docs/wiki/de/a.md')).toBe('Vier.\n\nEins.\n\nDrei.\n\n- Neu.\n\n%% zwo? %%\n');
    expect(await stale()).toEqual([]);
  });

  test('a translation with a shape of its own is one unit', async () => {
    const { rows, translate, units, read } = team({
      'docs/wiki/a.md': '# A\n\nOne.\n\nTwo.',
      'docs/wiki/de/a.md': '# Ä\n\nEins und zwei.',
    });
    expect((await rows())[1]).toMatchObject({
      source: 'One.\n\nTwo.',
      translation: 'Eins und zwei.',
      status: 'stale',
    });
    await translate({ 'One.\n\nTwo.': 'Erst eins, dann zwei.' });
    expect(read('docs/wiki/de/a.md')).toBe('# Ä\n\nErst eins, dann zwei.\n');
    expect(await units()).toEqual({ translated: 3, stale: 0, missing: 0, total: 3 });
  });
});

test('a translation that was edited since the export is kept, and a file may correct itself', async () => {
  const { rows, sendRows, filled, edit, read } = team();
  const all = await rows();
  await sendRows(filled(all, GERMAN));
  edit(HOEHLE, 'Geh hinein.', 'Tritt ein.');
  const second = filled(all, { 'Go in.': 'Hinein!', 'Ask [Odo](odo.md).': 'Frage [Odo](odo.md).' });
  expect((await sendRows(second, 'other.csv')).diagnostics).toHaveLength(2);
  expect((await sendRows(second)).diagnostics).toMatchObject([{ code: 'translation-skipped', line: 3 }]);
  expect(read(HOEHLE)).toMatch(/Tritt ein\..*Frage/s);
});

test('the prose inside an MDX element is a unit, and its imports and comments are not', async () => {
  const { rows } = team({
    'waylore.config.ts': 'export default { mdx: true };',
    'docs/wiki/a.mdx': "import './a.css';\n\n{/* hush */}\n\n<div>\n\n    Deep words.\n\n</div>",
  });
  expect((await rows()).map(({ source }) => source.trim())).toEqual(['a', 'Deep words.']);
});

test('a draft of a translation is neither exported nor written over', async () => {
  const draft = '---\ndraft: true\n---\nGeheim.';
  const { exported, translate, read } = team({ ...GAME, [HOEHLE]: draft });
  expect(await exported()).not.toContain('Geheim');
  expect((await translate(GERMAN)).diagnostics.map(({ code }) => code)).toEqual(
    Array(2).fill('translation-skipped'),
  );
  expect(read(HOEHLE)).toBe(draft);
});

test('a string file keeps its nesting, its comments and its line ends', async () => {
  const { translate, read } = team({
    'docs/wiki/a.md': 'A',
    'assets/data/strings/en.yaml': 'menu: { run: Run, hide: Hide, wait: Wait }\ngold: "Gold: "',
    'assets/data/strings/de.yaml': '# Menü\r\nmenu:\r\n  run: >\r\n    Lauf\r\n  hide: # später\r\n',
  });
  await translate({ Run: 'Renn', Hide: 'no', Wait: 'Warte', 'Gold: ': 'Münzen: ' });
  expect(read('assets/data/strings/de.yaml')).toBe(
    '# Menü\r\nmenu:\r\n  run: Renn\r\n  hide: "no" # später\r\n  wait: Warte\r\ngold: "Münzen: "\r\n',
  );
});

test.each([
  ['Ask [Odo](odo.md).', 'Frag [Odo](otto.md).', 'lacks the link "odo.md"'],
  ['Go in.', 'Geh [hinein](boss.md).', 'has the link "boss.md"'],
  ['Press {{key.use}}.', 'Drück {{ taste.use }}.', 'lacks the value "key.use"'],
  ['Odo (grim): No crossing.', 'Oddo (grim): Keine Fahrt.', 'one line of "odo"'],
  ['Go in.', 'Geh.\n\n## Neu', 'read back'],
  ['Go in.', '1. Mai', 'read back'],
])('"%s" as "%s"', async (source, translation, cause) => {
  const { translate, dir, rows } = team();
  const [before, line] = [contentsOf(dir), (await rows()).findIndex((row) => row.source === source) + 2];
  const { diagnostics } = await translate({
    Cave: 'Höhle',
    'Odo: No coin.': 'Odo: Kein Geld.',
    [source]: translation,
  });
  expect(diagnostics).toMatchObject([
    { code: 'translation-damaged', line, message: expect.stringContaining(cause) },
  ]);
  expect(diagnostics[0].message).toContain(source);
  expect(contentsOf(dir)).toEqual(before);
});

test('a table row that has lost a cell gets one error', async () => {
  const { translate } = team({ 'docs/wiki/a.md': '| Beast | Bite |\n|---|---|\n| Wolf | Hard |\n' });
  expect((await translate({ '| Beast | Bite |': '| Tier |' })).diagnostics).toMatchObject([
    { code: 'translation-damaged', message: expect.stringContaining('another number of "|"') },
  ]);
});

const GOOD = 'msgid ""\nmsgstr "Language: de\\n"\n\nmsgctxt "cave#"\nmsgid "Go in."\nmsgstr "Geh."\n\n';

test.each([
  ['de.po', `${GOOD}msgid "Bats\nmsgstr ""`, 8],
  ['de.po', `${GOOD}msgid "Bats"\nmsgstr "Die "Tiere""`, 9],
  ['de.po', `${GOOD}msgid "Bats"\n`, 8],
  ['de.po', `${GOOD}msgstr "Tiere"`, 8],
  ['de.po', `${GOOD}<<<<<<< HEAD`, 8],
  ['de.po', `${GOOD}msgctxt "cave#"\nmsgid "Go in."\nmsgstr "Lauf."`, 10],
  ['de.csv', 'context,source,translation\ncave#,Go in.,"Geh.', 2],
  ['de.csv', 'context,source,German\ncave#,Go in.,Geh.', 1],
  ['de.csv', Buffer.from('context,source,translation\ncave: title,Cave,Höhle', 'latin1'), 2],
])('a bad %s gets an error with its line, and changes nothing (%#)', async (name, text, line) => {
  const { send, dir } = team();
  const before = contentsOf(dir);
  expect((await send(text, name)).diagnostics).toMatchObject([{ severity: 'error', line }]);
  expect(contentsOf(dir)).toEqual(before);
});

test("what msgmerge adds to a file is passed over, and an obsolete entry's flag is its own", async () => {
  const { send, read } = team();
  const merged = `\uFEFF# A note\r\n#, fuzzy\r\n#~ msgid "Old"\r\n#~ msgstr "Alt"\r\n\r\nmsgctxt "cave#"\r\nmsgid ""\r\n"Go "\r\n"in."\r\nmsgstr ""\r\n"Geh \\"hin"\r\n"ein\\"."\r\n\r\nmsgid ""\r\nmsgstr "Language: de\\n"`;
  expect(await send(merged, 'de.po')).toMatchObject({ diagnostics: [], imported: 1 });
  expect(read(HOEHLE)).toContain('Geh "hinein".');
});
