import { expect, test } from 'vitest';
import { compiled, withId } from '../../../test/wiki.ts';
import { createBundle } from '../../bundle/bundle.ts';

const LOCALES = { locales: ['en', 'de'] };
const CAVE = withId(
  'cave',
  '## Mouth {#mouth}\nWet.\n\n### Pool {#pool}\nDeep.\n\n## Bats {#bats}\nMany.\n\n## End {#end}\nDark.',
);
const HOEHLE = '## Eingang {#mouth}\nNass.\n\n## Ende {#end}\nDunkel.';
const UNLOCKS = {
  'assets/data/unlocks.yaml': '- { contentId: cave#bats, when: { flag: lit } }',
  'waylore.config.ts': "export default { flags: ['lit'] };",
};

const words = (html) =>
  html
    .replace(/<[^>]+>/g, ' ')
    .trim()
    .split(/\s+/)
    .join(' ');
const bundled = async (wiki, name) =>
  JSON.parse(
    await [...createBundle(wiki)].find(([path]) => path.startsWith('de-') && path.endsWith(name))[1](),
  );

test("a section that a translation lacks is the original's, in its place, for links and embeds too", async () => {
  const wiki = await compiled(
    {
      'docs/wiki/cave.md': CAVE,
      'docs/wiki/de/cave.md': HOEHLE,
      'docs/wiki/hill.md': withId('hill', '[Bats](cave.md#bats)'),
      'docs/wiki/de/hill.md': '[Tiere](cave.md#bats)\n\n![](cave.md#bats)',
    },
    LOCALES,
  );
  expect(wiki.faults).toEqual(Array(2).fill('warning translation-missing docs/wiki/de/cave.md:1'));
  const html = await wiki.html('cave', 'de');
  expect(words(html)).toBe('Eingang Nass. Pool Deep. Bats Many. Ende Dunkel.');
  expect(html).toContain('<section data-section="bats" lang="en"');
  expect(wiki.article('cave', 'de').headings.map(({ id }) => id)).toEqual(['mouth', 'pool', 'bats', 'end']);
  expect(await wiki.html('hill', 'de')).toMatch(/href="cave#bats".*Many/s);
});

test('a borrowed section is withheld like its original, and one that may have lost its ID is an error', async () => {
  const files = { ...UNLOCKS, 'docs/wiki/cave.md': CAVE };
  const lagging = await compiled({ ...files, 'docs/wiki/de/cave.md': HOEHLE }, LOCALES);
  expect(lagging.faults.filter((fault) => fault.startsWith('error'))).toEqual([]);
  expect(await lagging.html('cave', 'de')).toContain('data-gate="cave#bats"');
  for (const heading of ['## Tiere', '## Tiere {#bat}']) {
    const unsure = await compiled(
      { ...files, 'docs/wiki/de/cave.md': `${HOEHLE}\n\n${heading}\nViele.` },
      LOCALES,
    );
    expect(unsure.faults).toContain('error unknown-section docs/wiki/de/cave.md:1');
  }
});

test('a translation whose headings only lack their IDs is not told twice', async () => {
  const wiki = await compiled(
    { 'a.md': 'Go.\n\n## Bats {#bats}\nMany.', 'a.de.md': 'Geh.\n\n## Tiere\nViele.' },
    LOCALES,
  );
  expect(wiki.faults).toEqual([]);
  expect(words(await wiki.html('a', 'de'))).toBe('Geh. Tiere Viele.');
});

test("a script that lacks a topic has the original's label and lines", async () => {
  const wiki = await compiled(
    {
      'docs/wiki/odo.md': withId('odo', '', 'title: Odo'),
      'docs/wiki/talk.md': withId(
        'talk',
        '## Hub {#hub}\nOdo: Well?\n\n## The bank? {#bank}\nOdo: Far.',
        'speakers: [odo]',
      ),
      'docs/wiki/de/talk.md': '## Steg {#hub}\nOdo: Nun?',
      'assets/data/events/talk.yaml':
        'id: talk\ncontentId: talk\nnodes: { hub: { topics: [bank], choices: [close] } }',
    },
    LOCALES,
  );
  expect(wiki.faults).toEqual(['warning translation-missing docs/wiki/de/talk.md:1']);
  expect((await bundled(wiki, 'text.json')).strings['talk#bank']).toBe('The bank?');
  expect(JSON.stringify(await bundled(wiki, 'bodies-0.json'))).toMatch(/Nun\?.*"data-speaker":"odo".*Far\./);
});

test('a category or folder that only some translations rename has one name', async () => {
  const files = {
    'docs/wiki/play/a.md': withId('a', '', 'category: Play'),
    'docs/wiki/play/b.md': withId('b', '', 'category: play'),
    'docs/wiki/play/c.md': withId('c', '', 'category: Play'),
    'docs/wiki/de/play/a.md': 'A',
    'docs/wiki/de/spiel/b.md': withId('b', '', 'category: Spiel'),
  };
  const wiki = await compiled(files, LOCALES);
  expect(await bundled(wiki, 'contents.json')).toMatchObject([{ name: 'Spiel', articles: { length: 3 } }]);
  expect(wiki.article('play/index', 'de').title).toBe('Spiel');
  const named = await compiled(
    { ...files, 'assets/data/strings/de.yaml': 'ui.category.Play: Spielen' },
    LOCALES,
  );
  expect(['a', 'b', 'c'].map((id) => named.article(id, 'de').category)).toEqual(Array(3).fill('Spielen'));
  expect(named.article('play/index', 'de').title).toBe('Spielen');
  expect(named.article('a').category).toBe('Play');
});
