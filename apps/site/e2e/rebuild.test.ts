import { readFileSync, renameSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { watch } from '@waylore/content';
import { scratchProject, writeFiles } from '@waylore/content/scratch';
import * as fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { serveSite } from '../src/index.ts';
import { buildProject, config } from './sites.ts';
import { article } from './wiki.ts';

const NAMES = ['a', 'b', 'c', 'lore/d', 'lore/e'];
const fileOf = (name) => `docs/wiki/${name}.md`;
const FILES = {
  ...config({ locales: ['en', 'de'], site: { spoilers: 'omit', url: 'https://example.com/' } }),
  [fileOf('index')]: '# Home\n[[a]] [[b]] [[c]]',
  [fileOf('a')]: article({ title: 'A' }, '[[b]] ![[c]]'),
  [fileOf('a.de')]: '# Ah\n[[c]]',
  [fileOf('b')]: article({ title: 'B' }, '[[a]] [[d]]'),
  [fileOf('c')]: article({ title: 'C' }, 'It seats {{data.boats.seats}}. ![](map.svg)'),
  [fileOf('lore/d')]: article({ title: 'D' }, '[[e]]'),
  [fileOf('lore/e')]: article({ title: 'E' }, 'Words.'),
  [fileOf('den')]: article({ id: 'den' }, '[[a]]\n## Deep {#deep}\nBones. ![](den.svg)'),
  'docs/wiki/map.svg': '<svg/>',
  'docs/wiki/den.svg': '<svg/>',
  'assets/data/tables/boats.yaml': 'seats: two',
  'assets/data/unlocks.yaml': '[]',
};
const OTHERS = [
  ['docs/wiki/map.svg', '<svg><g/></svg>'],
  ['docs/wiki/map.svg', '<svg><a/></svg>'],
  ['assets/data/tables/boats.yaml', 'seats: nine'],
  ['assets/data/tables/boats.yaml', 'seats: twelve'],
  ['assets/data/unlocks.yaml', 'contentId: den#deep\nwhen: brave'],
  ['assets/data/unlocks.yaml', 'contentId: den\nwhen: brave'],
  ['assets/data/strings/en.yaml', 'site: { search: Seek }'],
];
const LINES = [
  'Lantern.',
  '[[b]]',
  '[[e]]',
  '[[nowhere]]',
  '## Heading',
  '#tag',
  '![](/den.svg)',
  '%% note %%',
];
const KEYS = [
  { title: 'New' },
  { tags: ['Tag', 'x'] },
  { category: 'Boats' },
  { summary: 'Short.' },
  { draft: true },
];

const name = fc.constantFrom(...NAMES);
const edit = fc.oneof(
  { weight: 4, arbitrary: fc.tuple(fc.constant('type'), name, fc.constantFrom(...LINES)) },
  { weight: 3, arbitrary: fc.tuple(fc.constant('key'), name, fc.constantFrom(...KEYS)) },
  { weight: 3, arbitrary: fc.tuple(fc.constant('other'), fc.constantFrom(...OTHERS)) },
  { weight: 2, arbitrary: fc.tuple(fc.constantFrom('rename', 'delete'), name) },
);

/** A page that has gone comes back with its next edit. */
function make([kind, what, value], dir) {
  if (kind === 'other') return writeFiles(dir, Object.fromEntries([what]));
  const [file, path] = [fileOf(what), join(dir, fileOf(what))];
  if (!statSync(path, { throwIfNoEntry: false })) return writeFiles(dir, { [file]: FILES[file] });
  const text = readFileSync(path, 'utf8');
  if (kind === 'type') writeFiles(dir, { [file]: `${text}\n\n${value}` });
  else if (kind === 'key') writeFiles(dir, { [file]: article(value, text.replace(/^---.*?\n---/s, '')) });
  else if (kind === 'rename') renameSync(path, join(dir, fileOf(`${what.at(-1)}-moved`)));
  else rmSync(path);
}

const bytesOf = ({ out, list }) =>
  Object.fromEntries(list().map((path) => [path, readFileSync(join(out, path), 'latin1')]));

/** Without what only the development server adds to a page. */
const plain = (text) => text.replace(/\?v=\w+| data-development|<script[^>]*dev\.js[^>]*><\/script>/g, '');

test('after any edits, a rebuild and the development server give what a cold build does', async () => {
  const property = fc.asyncProperty(fc.array(edit, { minLength: 12, maxLength: 12 }), async (edits) => {
    const dir = scratchProject(FILES);
    // Outside the project, where a new folder would make the server compile everything again.
    const outs = scratchProject({});
    const watcher = watch(dir, { cache: false });
    const server = await serveSite(watcher);
    onTestFinished(() => server.close().then(watcher.close));
    for (const each of edits) {
      make(each, dir);
      const cold = bytesOf(await buildProject(dir, { out: join(outs, 'cold') }));
      expect(bytesOf(await buildProject(dir, { cache: true, out: join(outs, 'again') }))).toEqual(cold);

      const paths = Object.keys(cold).filter((path) => /\.html$|^_waylore\/search\//.test(path));
      const served = async (path) =>
        plain(Buffer.from(await (await fetch(server.url + path)).arrayBuffer()).toString('latin1'));
      await expect.poll(() => Promise.all(paths.map(served))).toEqual(paths.map((path) => plain(cold[path])));
    }
  });
  const examples = [[OTHERS.map((each) => ['other', each])]];
  await fc.assert(property, { seed: 24, numRuns: 3, examples, endOnFailure: true });
});

const ROOM = '## first-visit\nDown to the [cellar](below.md).\n## revisit\nB.\n## examined\nC.';
const WORLD = {
  ...config({ world: { folder: 'world', publish: true } }),
  'world/game.md': '---\nstarting_room: hall\n---',
  'world/rooms/hall.md': article({ title: 'Hall' }, ROOM),
};
const CELLAR = article({ id: 'cellar', title: 'Cellar' }, ROOM);
const table = (value) => ({ 'assets/data/tables/boats.yaml': `seats: ${value}` });

test.each([
  [
    'a wanted page is written as a draft',
    { [fileOf('index')]: '[x](traitor.md)' },
    { [fileOf('traitor')]: article({ draft: true }) },
  ],
  [
    "a page in Pagefind's folder becomes a draft",
    { [fileOf('pagefind/notes')]: article({ search: false }) },
    { [fileOf('pagefind/notes')]: article({ draft: true }) },
  ],
  [
    "a world's file is renamed",
    { ...WORLD, 'world/rooms/below.md': CELLAR },
    { 'world/rooms/cellar.md': CELLAR },
    'world/rooms/below.md',
  ],
  ['a value that JSON lacks changes', table('.inf'), table('-.inf')],
])('a rebuild is a cold build when %s', async (_, before, after, removed = undefined) => {
  const dir = scratchProject({ ...FILES, ...before });
  const first = bytesOf(await buildProject(dir, { cache: true }));
  writeFiles(dir, after);
  if (removed) rmSync(join(dir, removed));
  const cold = bytesOf(await buildProject(dir, { out: join(dir, '.cold') }));
  expect(cold).not.toEqual(first);
  expect(bytesOf(await buildProject(dir, { cache: true }))).toEqual(cold);
});

test('a build writes nothing while its inputs and its output are as they were', async () => {
  const dir = scratchProject(FILES);
  const home = join(dir, 'site/index.html');
  async function writes(options) {
    const before = statSync(home, { throwIfNoEntry: false })?.ctimeMs;
    expect((await buildProject(dir, { cache: true, ...options })).pages).toBeGreaterThan(NAMES.length);
    return statSync(home).ctimeMs !== before;
  }
  expect([await writes(), await writes()]).toEqual([true, false]);

  writeFiles(dir, { 'site/a/index.html': 'Scribbled.' });
  expect([await writes(), await writes()]).toEqual([true, false]);
  rmSync(join(dir, 'site/pagefind/pagefind.js'));
  expect(await writes()).toBe(true);
  expect(statSync(join(dir, 'site/pagefind/pagefind.js')).size).toBeGreaterThan(0);
  expect([await writes({ base: '/wiki/' }), await writes({ base: '/wiki/', offline: true })]).toEqual([
    true,
    true,
  ]);

  writeFiles(dir, { 'site/mine.txt': '' });
  await expect(writes({ base: '/wiki/', offline: true })).rejects.toThrow('"mine.txt"');
});
