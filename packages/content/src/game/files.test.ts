import { execFileSync } from 'node:child_process';
import { existsSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { compileSample, config, ENCOUNTERS } from '../../test/sample.ts';
import { scratchProject, writeFiles } from '../../test/scratch.ts';
import { compile } from '../index.ts';

test("the game's sources are scanned for literal article IDs", async () => {
  const { diagnostics } = await compileSample({
    ...config({ sources: ['src/**'] }),
    'src/hud.html':
      '<a data-wiki-id="wolf#den"></a>\r\n<a data-wiki-id=wolff></a> <a :data-wiki-id="computed"></a>',
    'src/hud.tsx': [
      `<a data-wiki-id={'gameplay.trvel'} />; <a data-wiki-id={id} />; <a data-wiki-id="travel" />;`,
      `a.dataset.wikiId = 'items.' + id; a.dataset.wikiId = \`items.\${id}\`; a.dataset.wikiId = 'bear';`,
      `a.setAttribute('data-wiki-id', 'elk'); a.closest('[data-wiki-id]');`,
    ].join('\n'),
  });
  expect(
    diagnostics.map(({ file, line, column, message }) => `${file}:${line}:${column} ${message}`),
  ).toEqual([
    'src/hud.html:2:17 No article has the ID "wolff".',
    'src/hud.tsx:1:19 No article has the ID "gameplay.trvel".',
    'src/hud.tsx:2:89 No article has the ID "bear".',
    'src/hud.tsx:3:33 No article has the ID "elk".',
  ]);
});

test("a file's name and extension may be in any case", async () => {
  const { structure } = await compileSample({
    'assets/Forest/Events.JSON': '{ "id": "a", "contentId": "wolf", } // A',
  });
  expect(structure.maps.get('Forest')).toMatchObject([{ id: 'a' }]);
});

test('a file past the size limit is refused unread', async () => {
  expect((await compileSample({ [ENCOUNTERS]: '#'.repeat(9 * 2 ** 20) })).faults).toEqual(['1:1 data-limit']);
});

test('a symlink out of the project is not followed', async () => {
  const outside = scratchProject({ 'tables/secrets.yaml': 'token: 1' });
  const dir = scratchProject({ 'docs/wiki/index.md': '# Home', 'assets/data/keep.txt': '' });
  symlinkSync(join(outside, 'tables'), join(dir, 'assets/data/tables'), 'junction');
  const { structure, diagnostics } = await compile(dir, { cache: false });
  expect(structure.tables.size).toBe(0);
  expect(diagnostics).toMatchObject([{ code: 'unreadable-structure' }]);
});

test.each([
  [{}, []],
  [{ 'assets/data/tables/items.yaml': 'a: 1' }, ['yaml', 'zod']],
])('a project with the structural files %j loads %j', { timeout: 60_000 }, (files, libraries) => {
  const script = `
    import { registerHooks } from 'node:module';
    const loaded = new Set();
    registerHooks({ resolve: (name, context, next) => (loaded.add(name), next(name, context)) });
    const { compileStructure } = await import(${JSON.stringify(new URL('index.ts', import.meta.url))});
    const { loadProject } = await import(${JSON.stringify(new URL('../project/load.ts', import.meta.url))});
    const { Recorder } = await import(${JSON.stringify(new URL('../references/references.ts', import.meta.url))});
    await compileStructure({ project: await loadProject('.'), articles: { scripts: [] }, report() {}, recorder: new Recorder() });
    console.log(JSON.stringify(['yaml', 'zod'].filter((name) => loaded.has(name))));`;
  const output = execFileSync(process.execPath, ['--input-type=module', '-e', script], {
    cwd: scratchProject(files),
  });
  expect(JSON.parse(String(output))).toEqual(libraries);
});

test('a warm compile sees each edit, and reports a fault again', async () => {
  const table = 'assets/data/tables/items.yaml';
  const dir = scratchProject({
    [table]: 'a: &one { b: .inf }\nc: *one',
    'assets/data/tables/twice.yaml': 'a: 1\na: 2',
  });
  const cold = await compile(dir);
  const warm = await compile(dir);
  expect(existsSync(join(dir, '.waylore/cache/data'))).toBe(true);
  expect(warm.structure.tables.get('items')).toEqual({ a: { b: Infinity }, c: { b: Infinity } });
  expect(warm.diagnostics).toEqual(cold.diagnostics);
  expect(warm.diagnostics).toContainEqual(expect.objectContaining({ code: 'data-duplicate-key', line: 2 }));

  writeFiles(dir, { [table]: 'a: 2' });
  expect((await compile(dir)).structure.tables.get('items')).toEqual({ a: 2 });
});
