import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchProject, writeFiles } from '../../../test/scratch.ts';
import { compiled, withId } from '../../../test/wiki.ts';
import { compile, findProject } from '../../index.ts';

const outline = (items) =>
  items.map(({ title, children }) => (children.length > 0 ? { [title]: outline(children) } : title));
const urls = ({ editions }, locale = 0) =>
  Object.fromEntries([...editions[locale].articles.values()].map(({ id, url }) => [id, url]));
const permalink = (name) => `---\npermalink: ${name}\n---`;

test('folders arrange themselves as awesome-pages is told', async () => {
  const wiki = await compiled({
    'mkdocs.yml': 'plugins: [awesome-pages]',
    'docs/.pages':
      'nav:\n  - <b>Start</b>:\n    - Home: README.md\n  - ...\n  - About: about.md\n  - gone.md',
    'docs/README.md': '',
    'docs/about.md': '',
    'docs/beasts/.pages': 'title: Bestiary\narrange: [wolf.md, index.md]',
    'docs/beasts/index.md': '',
    'docs/beasts/bear.md': '',
    'docs/beasts/wolf.md': '',
    'docs/news/.pages': 'order: desc',
    'docs/news/day-1.md': '',
    'docs/news/day-2.md': '',
    'docs/old/.pages': 'hide: true',
    'docs/old/map.md': '',
  });
  expect(outline(wiki.editions[0].nav)).toEqual([
    { Start: ['Home'] },
    { Bestiary: ['Wolf', 'Bear'] },
    { News: ['Day 2', 'Day 1'] },
    'About',
  ]);
  expect(wiki.faults).toEqual(['warning nav-missing docs/.pages:6']);
});

test('"..." in the navigation stands for the pages that it does not name', async () => {
  const wiki = await compiled({
    'mkdocs.yml': 'nav: [b/one.md, Front: b/index.md, ...]',
    'docs/a.md': '',
    'docs/b/one.md': '',
    'docs/b/two.md': '',
  });
  expect(outline(wiki.editions[0].nav)).toEqual(['One', 'Front', 'A', { B: ['Two'] }]);
});

test('a language may have its own navigation, and a page outside the language folders gives way', async () => {
  const wiki = await compiled({
    'mkdocs.yml': `nav: [Start: index.md]
plugins:
  - i18n:
      languages:
        - { locale: en, default: true }
        - { locale: de, nav: [Anfang: index.md] }`,
    'docs/index.md': 'Choose a language.',
    'docs/en/index.md': '',
    'docs/de/index.md': '',
  });
  expect(wiki.editions.map(({ nav }) => outline(nav))).toEqual([['Start'], ['Anfang']]);
  expect(wiki.article('index').file).toBe('docs/en/index.md');
  expect(wiki.faults).toEqual(['warning file-skipped docs/index.md:1']);
});

test('the only language that is declared has no prefix either', async () => {
  expect(urls(await compiled({ 'en/rest.md': '' }, { locales: ['en'] })).rest).toBe('rest/');
  expect(urls(await compiled({ 'en/rest.md': '' }))['en/rest']).toBe('en/rest/');
});

test('a permalink outranks a shared path, and fallbacks and generated indexes give way to translations', async () => {
  const wiki = await compiled(
    {
      'en/Gift.md': permalink('present'),
      'en/Poison.md': permalink('poison'),
      'en/Map.md': permalink('map'),
      'en/Tags/List.md': permalink('list'),
      'de/Gift.md': permalink('poison'),
      'de/Map.md': '',
      'de/Weltkarte.md': permalink('map'),
      'de/Tags.md': permalink('list'),
    },
    { locales: ['en', 'de'] },
  );
  expect(wiki.faults).toEqual([]);
  expect(urls(wiki, 1)).toMatchObject({
    Poison: 'de/Gift/',
    Gift: 'de/Gift~/',
    Map: 'de/Weltkarte/',
    'Tags/List': 'de/Tags/',
    'Tags/index': 'de/Tags~/',
  });
});

test('Index.md keeps its own URL beside a folder note, and always in Zensical', async () => {
  expect(urls(await compiled({ 'Rest.md': '', 'Rest/Index.md': '' }))).toMatchObject({
    Rest: 'Rest/',
    'Rest/Index': 'Rest/Index/',
  });
  expect(urls(await compiled({ 'mkdocs.yml': '', 'docs/readme.md': '' }))).toEqual({
    index: '',
    readme: 'readme/',
  });
});

test("another tool's use of a key stops no build", async () => {
  const wiki = await compiled({
    'a.md': withId('20240101', '', 'status: [open, urgent]', 'aliases: [{ a: b }]'),
  });
  expect(wiki.faults).toEqual(['warning metadata-invalid a.md:3', 'warning metadata-invalid a.md:4']);
});

test("settings are inherited from beside the project, and their navigation names the bundle's folder", async () => {
  const dir = scratchProject({
    'base.yml': 'nav: [a.md]',
    'de/mkdocs.yml': 'INHERIT: ../base.yml',
    'de/docs/a.md': '',
  });
  const before = await compile(join(dir, 'de'));
  expect(outline(before.editions[0].nav)).toEqual(['A']);
  writeFiles(dir, { 'base.yml': 'nav: [Part: [a.md]]' });
  expect((await compile(join(dir, 'de'))).digest()).not.toBe(before.digest());
});

test('a file in a vault without settings finds its project', () => {
  const dir = scratchProject({ 'vault/.obsidian/app.json': '{}', 'vault/a/b.md': '' });
  expect(findProject(join(dir, 'vault/a/b.md'))).toBe(join(dir, 'vault'));
});

test('README.md and index.md translate each other', async () => {
  const files = { 'a/README.md': '', 'a/index.de.md': '', 'b/index.md': '', 'b/README.de.md': '' };
  expect(urls(await compiled(files, { locales: ['en', 'de'] }), 1)).toEqual({
    'a/README': 'de/a/',
    'b/index': 'de/b/',
    index: 'de/',
  });
});
