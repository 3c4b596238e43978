import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { scratchProject } from '../../test/scratch.ts';
import { compiled, withId } from '../../test/wiki.ts';
import { findProject, loadProject, UsageError } from '../index.ts';

test.each([
  [{ 'a.md': '' }, [''], ['']],
  [{ 'docs/wiki/a.md': '' }, ['docs/wiki'], ['docs/wiki']],
  [{ 'mkdocs.yml': '', 'docs/a.md': '' }, ['docs'], ['']],
  [{ 'zensical.toml': '', 'docs/wiki/a.md': '' }, ['docs'], ['docs/wiki']],
  [{ 'mkdocs.yml': 'docs_dir: ./pages/', 'pages/a.md': '', 'docs/wiki/a.md': '' }, ['pages'], ['']],
  [{ 'waylore.config.mjs': 'export default { roots: ["lore"] }', 'lore/a.md': '' }, ['lore'], ['']],
])('finds the wiki of %j', async (files, roots, game) => {
  expect(await loadProject(scratchProject(files))).toMatchObject({ roots, game, diagnostics: [] });
});

test.each([
  [{}, false],
  [{ '.obsidian/workspace.json': '{}' }, true],
  [{ 'docs/wiki/.obsidian/app.json': '{ "strictLineBreaks": true }' }, false],
  [{ '.obsidian/app.json': '{}', 'mkdocs.yml': 'docs_dir: docs/wiki' }, false],
  [{ 'mkdocs.yml': 'docs_dir: docs/wiki\nmarkdown_extensions: [nl2br]' }, true],
])('with %j, a line end is a break: %s', async (files, breaks) => {
  const wiki = await compiled({ ...files, 'docs/wiki/a.md': 'One\ntwo' });
  expect((await wiki.html('a')).includes('<br>')).toBe(breaks);
});

test('finds the project that a file belongs to', () => {
  const dir = scratchProject({ 'docs/wiki/deep/a.md': '' });
  expect(findProject(join(dir, 'docs/wiki/deep/a.md'))).toBe(dir);
});

test.each([[{ base: '../up' }], [{ locales: ['en', '../de'] }], [{ world: 'nowhere' }]])(
  'refuses %j',
  async (options) => {
    await expect(loadProject(scratchProject({}), options)).rejects.toThrow(UsageError);
  },
);

test('refuses a folder that does not exist', async () => {
  await expect(loadProject(join(scratchProject({}), 'gone'))).rejects.toThrow(UsageError);
});

describe('the config', () => {
  test('imports waylore, zod and its own modules where nothing is installed', async () => {
    const project = await loadProject(
      scratchProject({
        'waylore.config.ts': `
          import { defineConfig, z } from 'waylore';
          import { number } from 'zod';
          import { Trigger } from './game/triggers';
          export default defineConfig({ triggers: [Trigger.Dusk], layout: z.object({ width: number() }) });`,
        'game/triggers.ts': "export enum Trigger { Dusk = 'dusk' }",
      }),
    );
    expect(project.diagnostics).toEqual([]);
    expect(project.vocabulary.triggers).toEqual(['dusk']);
    expect(project.layout.safeParse({ width: 'wide' }).success).toBe(false);
    expect(project.inputs).toContain('game/triggers.ts');
  });

  test.each([
    [
      'export default {\n  trigers: [],\n};',
      { code: 'data-unknown-key', line: 2, hint: 'Did you mean "triggers"?' },
    ],
    ["export default {\n  site: {\n    url: 'wiki' },\n};", { code: 'data-invalid', line: 3 }],
    ['const a = 1;\nexport default { a: ;', { code: 'config-failed', line: 2 }],
    [
      "\n\nthrow new Error('No map');",
      { code: 'config-failed', line: 3, message: expect.stringContaining('No map') },
    ],
    ["import './gone.ts';", { code: 'config-failed', message: expect.stringContaining('./gone.ts') }],
    [
      'export const site = {};',
      { code: 'config-failed', message: expect.stringContaining('default export') },
    ],
    ["export default {\n  roots: ['../up'] };", { code: 'folder-missing', line: 2 }],
  ])('is a diagnostic when it is %j', async (text, expected) => {
    const { diagnostics, project } = await compiled({ 'waylore.config.ts': text });
    expect(diagnostics).toMatchObject([{ severity: 'error', file: 'waylore.config.ts', ...expected }]);
    expect(diagnostics[0].message).not.toContain(project.dir);
  });

  test('silences warnings by glob, and never errors', async () => {
    const wiki = await compiled({
      'waylore.config.ts': "export default { silence: { 'broken-link': ['old/**'] } }",
      'old/a.md': '[x](gone.md)',
      'old/b.md': withId('b', '[x](gone.md)'),
      'new.md': '[x](gone.md)',
    });
    expect(wiki.faults).toEqual(['warning broken-link new.md:1', 'error broken-link old/b.md:4']);
  });

  test('wins over mkdocs.yml, and the flags over both', async () => {
    const dir = scratchProject({
      'mkdocs.yml': 'site_name: Old\nsite_description: Kept\nsite_url: https://example.org/old',
      'waylore.config.ts': "export default { site: { name: 'New' } }",
      'docs/index.md': '',
    });
    expect((await loadProject(dir)).site).toMatchObject({ name: 'New', description: 'Kept', base: '/old/' });
    expect((await loadProject(dir, { base: 'new' })).site.url).toBe('https://example.org/new/');
  });
});

test.each([
  ['.obsidian/app.json', 'warning'],
  ['waylore.redirects.json', 'error'],
])('%s is read as all JSON is, and a fault in it is reported at its line', async (file, severity) => {
  const read = async (text) => (await loadProject(scratchProject({ [file]: text }))).diagnostics;
  expect(await read('\uFEFF{\n  "a.md": "b.md", // why\n}')).toEqual([]);
  expect(await read('{\n  "a.md" "b.md"\n}')).toMatchObject([{ code: 'file-unreadable', severity, line: 2 }]);
});
