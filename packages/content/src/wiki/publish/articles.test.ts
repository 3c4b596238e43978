import { describe, expect, test } from 'vitest';
import { compiled, withId } from '../../../test/wiki.ts';

describe('IDs', () => {
  test('stay as typed, wherever the file is', async () => {
    const wiki = await compiled({
      'a/one.md': withId('1.10'),
      'b.md': withId('true'),
      'c.md': withId('__proto__'),
    });
    expect(wiki.faults).toEqual([]);
    expect(['1.10', 'true', '__proto__'].map((id) => wiki.article(id).file)).toEqual([
      'a/one.md',
      'b.md',
      'c.md',
    ]);
    expect(wiki.counts.articles).toBe(3);
  });

  test('are derived from the path where none is typed, and give way to typed ones', async () => {
    const wiki = await compiled({ 'travel.md': '', 'other.md': withId('travel'), 'code/C#.md': '' });
    expect(wiki.faults).toEqual([]);
    expect(wiki.article('travel')).toMatchObject({ file: 'other.md', stable: true });
    expect(wiki.article('travel~')).toMatchObject({ file: 'travel.md', stable: false });
    expect(wiki.article('code/C%23').url).toBe('code/C#/');
  });

  test('name both files when given twice', async () => {
    const { diagnostics } = await compiled({ 'a.md': withId('wolf'), 'b.md': withId('wolf') });
    expect(diagnostics).toMatchObject([
      {
        code: 'duplicate-id',
        file: 'b.md',
        line: 2,
        message: 'The ID "wolf" is given to both a.md and b.md.',
      },
    ]);
  });

  test.each(['a#b', '../up', 'a//b', '..'])('refuse %s, which could not stand in a URL', async (id) => {
    const wiki = await compiled({ 'a.md': withId(JSON.stringify(id)) });
    expect(wiki.faults).toEqual(['error metadata-invalid a.md:2']);
  });

  test('that an article once had still lead to it', async () => {
    const wiki = await compiled({
      'wolf.md': withId('wolf', '', 'previousIds: [dog, hound]'),
      'den.md': withId('den', '', 'related: [dog]'),
      'fox.md': withId('fox', '', 'previousIds: den'),
    });
    expect(wiki.article('wolf').previousIds).toEqual(['dog', 'hound']);
    expect(wiki.article('den').related).toEqual(['wolf']);
    expect(wiki.faults).toEqual(['error previous-id fox.md:3']);
  });
});

describe('metadata', () => {
  test.each([
    ['tags: travel, water', { tags: ['travel', 'water'] }],
    ['tags: travel', { tags: ['travel'] }],
    ['tags:', { tags: [] }],
    ['tags: [1.10, no]', { tags: ['1.10', 'no'] }],
    ['tags: "#travel #water"', { tags: ['travel', 'water'] }],
    ['Title: 12:30', { title: '12:30' }],
    ['sort_order: 2.5', { sortOrder: 2.5 }],
    ['description: Wet.', { summary: 'Wet.' }],
    ['category: ["[[Places]]"]', { category: 'Places' }],
    ['hide: [toc]\nstatus: new', { hide: ['toc'], status: 'new' }],
    ['date: 2026-03-01\nconstructor: x', { data: { date: '2026-03-01', constructor: 'x' } }],
  ])('reads %j', async (line, expected) => {
    const wiki = await compiled({ 'a.md': withId('a', '', line) });
    expect(wiki.faults).toEqual([]);
    expect(wiki.article('a')).toMatchObject(expected);
  });

  test('gives a page exactly one title', async () => {
    const wiki = await compiled({
      'empty file.md': '',
      'heading.md': '# From the H1\n\nText.',
      'repeats.md': '---\ntitle: Rest\n---\n# Rest\n\nText.',
      'differs.md': '---\ntitle: FAQ\n---\n# Common questions\n\nText.',
    });
    const titles = ['empty file', 'heading', 'repeats', 'differs'].map((id) => wiki.article(id).title);
    expect(titles).toEqual(['empty file', 'From the H1', 'Rest', 'FAQ']);
    expect(await wiki.html('repeats')).toBe('<p>Text.</p>');
    expect(await wiki.html('differs')).toBe('<p class="subtitle">Common questions</p><p>Text.</p>');
  });

  test('shows a lesser heading that only repeats the title once, and keeps links to it', async () => {
    const wiki = await compiled({
      'rest.md': withId('rest', '## Rest\n\n[Top](#rest)', 'title: Rest'),
      'named.md': withId('named', '## Rest {#rest}', 'title: Rest'),
      'other.md': withId('other', '## Sleep', 'title: Rest'),
    });
    expect(wiki.faults).toEqual([]);
    expect(await wiki.html('rest')).toBe('<p><a href="rest#rest">Top</a></p>');
    expect(await wiki.html('named')).toContain('<h2 id="rest">');
    expect(await wiki.html('other')).toContain('<h2 id="sleep">');
  });

  test('refuses gameplay keys in an article with an ID, and says where they belong', async () => {
    const wiki = await compiled({
      'a.md': withId(
        'a',
        '',
        'trigger: dusk',
        'remove_item: rope',
        'command: { type: rest }',
        'requires: Level 5',
      ),
      'b.md': '---\ntrigger: dusk\n---',
    });
    expect(wiki.faults).toEqual([3, 4, 5].map((line) => `error gameplay-key a.md:${line}`));
    expect(wiki.diagnostics[0].hint).toContain('assets/data/events/');
    expect(wiki.article('b').data).toEqual({ trigger: 'dusk' });
  });

  test('is the same with a BOM and CRLF, with true line numbers', async () => {
    const text = `\uFEFF${withId('a', '\n[x](gone.md)', 'title: A').replaceAll('\n', '\r\n')}`;
    const wiki = await compiled({ 'a.md': text });
    expect(wiki.article('a').title).toBe('A');
    expect(wiki.faults).toEqual(['error broken-link a.md:6']);
  });

  test('names the cause for a file that is not UTF-8', async () => {
    const wiki = await compiled({
      'latin.md': Buffer.from('One.\nHöhle', 'latin1'),
      'wide.md': Buffer.from('\uFEFF---\ndraft: true\n---', 'utf16le'),
    });
    expect(wiki.faults).toEqual(['error file-encoding latin.md:2', 'error file-encoding wide.md:1']);
    expect(wiki.counts.articles).toBe(1);
  });
});

describe('URLs', () => {
  test("are Zensical's", async () => {
    const wiki = await compiled({
      'README.md': '',
      'a/index.md': '',
      'a/README.md': '',
      'a/Old Well.md': '',
      'a/reindex.md': '',
    });
    const urls = ['README', 'a/index', 'a/README', 'a/Old Well', 'a/reindex'].map(
      (id) => wiki.article(id).url,
    );
    expect(urls).toEqual(['', 'a/', 'a/README/', 'a/Old Well/', 'a/reindex/']);
    expect(wiki.faults).toEqual([]);
  });

  test('let a page beside a folder of its name be its index', async () => {
    const wiki = await compiled({ 'beasts.md': '', 'beasts/wolf.md': '' });
    expect(wiki.faults).toEqual([]);
    expect(wiki.editions[0].nav[1]).toMatchObject({ id: 'beasts', children: [{ id: 'beasts/wolf' }] });
  });
});

test('a folder with no index gets one, ordered by sortOrder and then by name', async () => {
  const wiki = await compiled({
    'wild-places/day 10.md': '',
    'wild-places/day 2.md': '',
    'wild-places/zenith.md': '---\nsortOrder: 1\n---',
    'wild-places/caves/deep.md': '',
  });
  expect(wiki.article('wild-places/index')).toMatchObject({
    kind: 'index',
    title: 'Wild places',
    url: 'wild-places/',
    entries: ['wild-places/zenith', 'wild-places/day 2', 'wild-places/day 10', 'wild-places/caves/index'],
  });
  expect(await wiki.html('wild-places/caves/index')).toBe(
    '<ul><li><a href="wild-places/caves/deep">deep</a></li></ul>',
  );
  expect(wiki.editions[0].home).toBe('index');
  expect(wiki.counts.articles).toBe(4);
});

test('MDX pages are articles only where the config asks, and never in the game', async () => {
  const files = { 'index.md': withId('home'), 'index.mdx': withId('landing', '<Demo /> [x](gone.md)') };
  expect((await compiled(files)).counts.articles).toBe(1);
  const wiki = await compiled({ ...files, 'waylore.config.ts': 'export default { mdx: true }' });
  expect(wiki.faults).toEqual(['error mdx-unknown-id index.mdx:4']);
  expect(wiki.article('landing')).toMatchObject({ kind: 'mdx', url: '', inGame: false });
  expect(wiki.article('home').url).toBe('overview/');
  expect(wiki.editions[0].nav.map(({ id }) => id)).toEqual(['home']);
});
