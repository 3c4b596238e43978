import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchProject } from '@waylore/content/scratch';
import { waylore } from '@waylore/tooling/command';
import { expect, test } from 'vitest';

const check = async (dir) => JSON.parse((await waylore(dir, 'check', '--json')).stdout);

test('a new project has articles and encounters, and nothing to mend', async () => {
  const dir = scratchProject({});
  expect((await waylore(dir, 'init', 'new/game')).status).toBe(0);
  expect(await check(join(dir, 'new/game'))).toMatchObject({
    counts: { articles: 4, encounters: 2 },
    diagnostics: [],
  });
});

test('a file that is there stays as it is', async () => {
  const dir = scratchProject({ 'docs/wiki/index.md': '# Mine' });
  expect((await waylore(dir, 'init')).stdout).toMatch(/kept +docs.wiki.index\.md/);
  expect(readFileSync(join(dir, 'docs/wiki/index.md'), 'utf8')).toBe('# Mine');
  expect((await check(dir)).diagnostics).toEqual([]);
});

test("a vault's own notes stay in its wiki", async () => {
  const dir = scratchProject({ '.obsidian/app.json': '{}', 'Lamp.md': 'Bright' });
  await waylore(dir, 'init');
  expect(await check(dir)).toMatchObject({ counts: { articles: 5 }, diagnostics: [] });
});
