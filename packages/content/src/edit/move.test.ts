import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { scratchProject } from '../../test/scratch.ts';
import { inspect, withId } from '../../test/wiki.ts';
import { compile, move, UsageError } from '../index.ts';

async function moved(files, from, to, options) {
  const dir = scratchProject(files);
  await move(dir, from, to, options);
  return {
    dir,
    read: (file) => readFileSync(join(dir, file), 'utf8'),
    wiki: inspect(await compile(dir, options)),
  };
}

test.each([
  ['[x](rest.md#water "T")', '[x](../camp/Night%20Rest.md#water "T")'],
  ['[x](<rest.md>)', '[x](<../camp/Night Rest.md>)'],
  ['[x](rest)', '[x](../camp/Night%20Rest)'],
  ['[x](/play/rest.md)', '[x](/camp/Night%20Rest.md)'],
  ['[x](play/rest.md)', '[x](../camp/Night%20Rest.md)'],
  ['<a href="../rest/">x</a>', '<a href="../../camp/Night%20Rest/">x</a>'],
  ['[x] [y][x]\r\n\r\n[x]: rest.md\r\n', '[x] [y][x]\r\n\r\n[x]: ../camp/Night%20Rest.md\r\n'],
  ['[[rest#Water|x]] ![[play/rest]]', '[[Night Rest#Water|x]] ![[camp/Night Rest]]'],
  ['[[Sleep]] `[x](rest.md)`', '[[Sleep]] `[x](rest.md)`'],
  [
    '---\ntags: [rest]\nrelated:\n- rest.md\ntitle: rest.md\n---',
    '---\ntags: [rest]\nrelated:\n- ../camp/Night Rest.md\ntitle: rest.md\n---',
  ],
  ['--8<-- "play/rest.md"', '--8<-- "camp/Night Rest.md"'],
  [
    '---\ndraft: true\nrelated: ["[[rest]]"]\n---\n[x](rest.md)',
    '---\ndraft: true\nrelated: ["[[Night Rest]]"]\n---\n[x](../camp/Night%20Rest.md)',
  ],
])('rewrites %j', async (typed, expected) => {
  const files = { 'play/rest.md': withId('rest', '## Water', 'aliases: Sleep'), 'play/from.md': typed };
  const { read, wiki } = await moved(files, 'play/rest.md', 'camp/Night Rest.md');
  expect(read('play/from.md')).toBe(expected);
  expect(wiki.faults).toEqual([]);
});

test('rewrites the links and the cover of what moves, and keeps its ID', async () => {
  const page = (way) =>
    withId(
      'rest',
      `[a](${way}a.md) ![](${way}map.png) [b](#top) [[a]] [c](${way}gone.md)`,
      `cover: ${way}map.png`,
    );
  const { read, wiki } = await moved(
    { 'play/rest.md': page(''), 'play/a.md': '', 'play/map.png': '' },
    'play/rest.md',
    'camp/',
  );
  expect(read('camp/rest.md')).toBe(page('../play/'));
  expect(wiki.article('rest').file).toBe('camp/rest.md');
});

test('moves a folder, follows it in the navigation, and redirects each old URL to the last', async () => {
  const settings = (folder) => `nav:\n  - Play: ${folder}/rest.md # first\n  - more/play/rest.md\n`;
  const { dir, read } = await moved(
    {
      'mkdocs.yml': settings('play'),
      'docs/index.md': '[x](play/)',
      'docs/play/rest.md': '[a](./hunt.md) [b](../index.md)',
      'docs/play/hunt.md': '',
      'docs/play/fish.md': '',
      'docs/more/play/rest.md': '',
    },
    'docs/play',
    'docs/guide/basics',
  );
  expect(read('docs/index.md')).toBe('[x](guide/basics/)');
  expect(read('docs/guide/basics/rest.md')).toBe('[a](./hunt.md) [b](../../index.md)');
  expect(read('mkdocs.yml')).toBe(settings('guide/basics'));

  await move(dir, 'docs/guide/basics/hunt.md', 'docs/play/hunt.md');
  await move(dir, join(dir, 'docs/guide/basics/rest.md'), 'docs/rest.md');
  const { redirects, diagnostics } = await compile(dir);
  expect(diagnostics).toEqual([]);
  expect(Object.fromEntries(redirects.map(({ from, to }) => [from, to]))).toEqual({
    'play/rest/': 'rest/',
    'guide/basics/rest/': 'rest/',
    'guide/basics/hunt/': 'play/hunt/',
    'play/fish/': 'guide/basics/fish/',
  });
});

test('follows a file in the links of an MDX page, and leaves its IDs', async () => {
  const page = (path) => `[a](${path}#water) [b](rest) <a href="${path}">c</a>`;
  const { read, wiki } = await moved(
    {
      'waylore.config.ts': 'export default { mdx: true }',
      'rest.md': withId('rest', '## Water'),
      'index.mdx': page('./rest.md'),
    },
    'rest.md',
    'camp/',
  );
  expect(read('index.mdx')).toBe(page('./camp/rest.md'));
  expect(wiki.faults).toEqual([]);
});

test.each([
  ['mkdocs.yml', 'nav: [rest.md]', 'a, b.md', 'nav: ["a, b.md"]'],
  ['mkdocs.yml', "nav: ['rest.md']", "Odo's.md", 'nav: ["Odo\'s.md"]'],
  ['zensical.toml', "[project]\nnav = ['rest.md']", "Odo's.md", '[project]\nnav = ["Odo\'s.md"]'],
  ['docs/a.md', 'title: A\nrelated: rest.md\n\nText', 'b.md', 'title: A\nrelated: b.md\n\nText'],
])('keeps %s readable: %j to %s', async (file, typed, name, expected) => {
  const settings = file === 'zensical.toml' ? {} : { 'mkdocs.yml': '' };
  const files = { ...settings, [file]: typed, 'docs/rest.md': '' };
  const { read, wiki } = await moved(files, 'docs/rest.md', `docs/${name}`);
  expect(read(file)).toBe(expected);
  expect(wiki.faults).toEqual([]);
});

test('lengthens a wikilink that the moved page would capture', async () => {
  const { read } = await moved(
    { 'a/from.md': '[[rest]]', 'b/rest.md': '', 'c/sleep.md': '' },
    'c/sleep.md',
    'a/rest.md',
  );
  expect(read('a/from.md')).toBe('[[b/rest]]');
});

test.each([
  ['[[Rest]] [[Rest#Water]] [[Rest|x]]', '[[camp|Rest]] [[camp#Water|Rest]] [[camp|x]]'],
  ['| a |\n|---|\n| [[Rest]] |', '| a |\n|---|\n| [[camp\\|Rest]] |'],
])('an alias that the new name would capture keeps its page and its words: %j', async (typed, expected) => {
  const files = { 'a.md': typed, 'camp.md': '---\naliases: Rest\n---\n## Water', 'other.md': '' };
  expect((await moved(files, 'other.md', 'Rest.md')).read('a.md')).toBe(expected);
});

test.each([false, true])("follows pages and images in a world's prose, with draft: %s", async (draft) => {
  const room = (page, image) =>
    `---\ndraft: ${draft}\n---\n## first-visit\n[a](../../docs/wiki/${page}.md) [b](../../docs/wiki/${page}) ![](../../docs/wiki/${image})\n\n## revisit\nx\n\n## examined\nx`;
  const files = {
    'docs/wiki/a/rest.md': '',
    'docs/wiki/a/map.png': '',
    'world/rooms/hall.md': room('a/rest', 'a/map.png'),
  };
  const { read } = await moved(files, 'docs/wiki/a', 'docs/wiki/b', { world: 'world' });
  expect(read('world/rooms/hall.md')).toBe(room('b/rest', 'b/map.png'));
});

test("takes along a draft's translation, which stays private", async () => {
  const files = { 'index.md': '', 'boss.md': '---\ndraft: true\n---', 'de/boss.md': 'Geheim' };
  const { read, wiki } = await moved(files, 'boss.md', 'act3/boss.md', { locales: ['en', 'de'] });
  expect(read('de/act3/boss.md')).toBe('Geheim');
  expect(wiki.counts.articles).toBe(1);
});

test('takes along a translation that only its path ties to it', async () => {
  const files = { 'en/rest.md': withId('rest'), 'de/rest.md': '', 'de/from.md': '[x](rest.md)' };
  const { read, wiki } = await moved(files, 'en/rest.md', 'en/camp/rest.md', { locales: ['en', 'de'] });
  expect(wiki.article('rest', 'de').file).toBe('de/camp/rest.md');
  expect(read('de/from.md')).toBe('[x](camp/rest.md)');
  expect(wiki.redirects).toContainEqual({ from: 'de/rest/', to: 'de/camp/rest/' });
});

test.each([
  ['docs/wiki/a.md', 'docs/wiki/b/index.md'],
  ['docs/wiki/a.md', 'docs/wiki/b'],
  ['docs/wiki/a.md', 'docs/wiki/b.md'],
  ['docs/wiki/a.md', 'docs/wiki/c'],
  ['docs/wiki/a.md', 'docs/a.md'],
  ['docs/wiki/a.md', '../a.md'],
  ['docs/wiki/a.md', 'docs/wiki/b/index.md/a.md'],
  ['docs/wiki/b', 'docs/wiki/b/c'],
  ['docs/wiki/gone.md', 'docs/wiki/c.md'],
])('refuses to move %s to %s, and changes nothing', async (from, to) => {
  const dir = scratchProject({ 'docs/wiki/a.md': 'A', 'docs/wiki/b/index.md': '[a](../a.md)' });
  await expect(move(dir, from, to)).rejects.toThrow(UsageError);
  expect(readFileSync(join(dir, 'docs/wiki/a.md'), 'utf8')).toBe('A');
  expect(readFileSync(join(dir, 'docs/wiki/b/index.md'), 'utf8')).toBe('[a](../a.md)');
  expect(existsSync(join(dir, 'waylore.redirects.json'))).toBe(false);
});

test('after any move, every link leads to the article that it led to', async () => {
  const paths = ['top', 'a/one', 'a/two', 'a/b/one', 'c d/Höhle', 'c d/index'];
  const links = (path) =>
    paths.flatMap((to) => {
      const way = encodeURI('../'.repeat(path.split('/').length - 1) + to);
      return [`[x](${way}.md)`, `[x](${way})`, `[x](/${encodeURI(to)}.md)`, `[[${to}|x]]`];
    });
  const files = Object.fromEntries(
    paths.map((path, id) => [`${path}.md`, withId(`p${id}`, links(path).join('\n'))]),
  );
  const bodies = (wiki) => Promise.all(paths.map((_, id) => wiki.html(`p${id}`)));
  const before = await bodies(inspect(await compile(scratchProject(files))));
  const from = fc.constantFrom(...Object.keys(files), 'a', 'a/b', 'c d');
  const to = fc.tuple(fc.constantFrom('', 'n/', 'c d/n/'), fc.constantFrom('one', 'two', '100% (new)', '水'));
  await fc.assert(
    fc.asyncProperty(from, to, async (path, [folder, name]) => {
      fc.pre(!(path === 'c d' && folder === 'c d/n/'));
      const { wiki } = await moved(files, path, folder + name + (path.endsWith('.md') ? '.md' : ''));
      expect(await bodies(wiki)).toEqual(before);
    }),
    { seed: 7, numRuns: 30 },
  );
});

test('rewrites the links and definitions in a snippet, for every page that includes it', async () => {
  const { read, wiki } = await moved(
    {
      'mkdocs.yml': '',
      'parts/note.md': '\uFEFF[a](rest.md) `[b](rest.md)`\r\n\r\n[rest]: rest.md#water\r\n',
      'parts/shared.md': '[c](hunt.md)',
      'docs/index.md': '[Rest][rest]\n\n--8<-- "parts/note.md"\n\n--8<-- "parts/shared.md"',
      'docs/rest.md': '## Water\n\n--8<-- "parts/shared.md"',
      'docs/hunt.md': '',
    },
    'docs/rest.md',
    'docs/camp/rest.md',
  );
  expect(read('parts/note.md')).toBe(
    '\uFEFF[a](camp/rest.md) `[b](rest.md)`\r\n\r\n[rest]: camp/rest.md#water\r\n',
  );
  expect(read('parts/shared.md')).toBe('[c](/hunt.md)');
  expect(wiki.faults).toEqual([]);
});

test('follows a page in an inherited navigation, and in the file that arranges its folder', async () => {
  const { read } = await moved(
    {
      'mkdocs.yml': 'INHERIT: nav.yml\nplugins: [awesome-pages]',
      'nav.yml': 'nav:\n  - play/rest.md\n',
      'docs/play/.pages': 'nav:\n  - rest.md\n  - ...\n',
      'docs/play/rest.md': '',
    },
    'docs/play/rest.md',
    'docs/play/sleep.md',
  );
  expect(read('nav.yml')).toBe('nav:\n  - play/sleep.md\n');
  expect(read('docs/play/.pages')).toBe('nav:\n  - sleep.md\n  - ...\n');
});
