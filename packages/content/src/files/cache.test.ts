import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { expect, test, vi } from 'vitest';
import { scratchProject, writeFiles } from '../../test/scratch.ts';
import { withId } from '../../test/wiki.ts';
import { compile, createBundle } from '../index.ts';

const FILES = {
  'docs/wiki/page.md': withId(
    'page',
    '[x](wolf.md#tracks)\n\n![](wolf.md)\n\n--8<-- "note.txt"\n\n--8<-- "later.txt"\n\n{{data.items.rope}}\n\n#Title',
  ),
  'docs/wiki/wolf.md': withId('wolf', '## Tracks\n\nFour\ntoes.'),
  'note.txt': 'A note.',
  'assets/data/tables/items.yaml': 'rope: 3',
};

/** All that a run gives, and how many pages it had to parse for it. */
async function run(dir, options) {
  let parsed = 0;
  const registry = await compile(dir, { ...options, onProgress: () => parsed++ });
  const files = [];
  for (const [path, make] of createBundle(registry, { development: true })) files.push([path, await make()]);
  // A run stores its trees after a turn in which it has read none, before its process ends.
  await setImmediate().then(setImmediate);
  return { parsed, files };
}

test('a second run parses nothing, and after an edit only that page', async () => {
  const dir = scratchProject(FILES);
  const cold = await run(dir);
  expect(cold.parsed).toBe(2);
  expect(await run(dir)).toEqual({ parsed: 0, files: cold.files });
  writeFiles(dir, { 'docs/wiki/wolf.md': withId('wolf', '## Tracks') });
  expect((await run(dir)).parsed).toBe(1);
  expect(readFileSync(join(dir, '.waylore/.gitignore'), 'utf8')).toBe('*\n');
  await expect.poll(() => readdirSync(join(dir, '.waylore/cache'))).toHaveLength(4);
});

test.each([
  ['a linked and embedded page', { 'docs/wiki/wolf.md': withId('beasts.wolf', '## Prints') }],
  ['a snippet', { 'note.txt': 'B note.' }],
  ['a snippet that was missing', { 'later.txt': 'Here now.' }],
  ['a table', { 'assets/data/tables/items.yaml': 'rope: 4' }],
  ['the config', { 'waylore.config.ts': "export default { exclude: ['wolf.md'] }" }],
  ["the vault's line breaks", { '.obsidian/app.json': '{}' }],
  ['the dialect', { 'mkdocs.yml': 'docs_dir: docs/wiki' }],
])('a change to %s gives what a run without the cache gives', async (_, change) => {
  const dir = scratchProject(FILES);
  const before = await run(dir);
  writeFiles(dir, change);
  const { files } = await run(dir);
  expect(files).toEqual((await run(dir, { cache: false })).files);
  const bodies = (all) => all.find(([path]) => path.endsWith('bodies-0.json'));
  expect(bodies(files)[0]).not.toBe(bodies(before.files)[0]);
  expect(bodies(files)[1]).not.toBe(bodies(before.files)[1]);
});

test('what another version of Waylore wrote is not used', async () => {
  const dir = scratchProject(FILES);
  await run(dir);
  vi.resetModules();
  vi.doMock('./fingerprint.ts', () => ({ fingerprint: () => 'another version' }));
  const other = await import('../index.ts');
  vi.doUnmock('./fingerprint.ts');
  let parsed = 0;
  await other.compile(dir, { onProgress: () => parsed++ });
  expect(parsed).toBe(2);
});

test('a damaged entry is passed over', async () => {
  const dir = scratchProject(FILES);
  const { files } = await run(dir);
  const cache = join(dir, '.waylore/cache');
  await expect.poll(() => readdirSync(cache)).toHaveLength(4);
  for (const name of readdirSync(cache)) {
    writeFileSync(join(cache, name), readFileSync(join(cache, name), 'utf8').replace(/toes|note/g, 'ears'));
  }
  expect((await run(dir)).files).toEqual(files);
});

test('a registry outlives its cache and its files', async () => {
  const dir = scratchProject(FILES);
  const { files } = await run(dir);
  const bundle = createBundle(await compile(dir), { development: true });
  rmSync(join(dir, '.waylore'), { recursive: true });
  rmSync(join(dir, 'docs'), { recursive: true });
  for (const [path, content] of files) expect(await bundle.get(path)()).toBe(content);
});

test('two runs at once, a cache that cannot be written and no cache all give the same', async () => {
  const dir = scratchProject(FILES);
  const { files } = await run(dir, { cache: false });
  expect(existsSync(join(dir, '.waylore'))).toBe(false);
  for (const each of await Promise.all([run(dir), run(dir)])) expect(each.files).toEqual(files);
  expect((await run(scratchProject({ ...FILES, '.waylore': 'a file in its way' }))).files).toEqual(files);
});
