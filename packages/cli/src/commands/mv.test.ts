import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchProject } from '@waylore/content/scratch';
import { waylore } from '@waylore/tooling/command';
import { expect, test } from 'vitest';

const WIKI = { 'docs/wiki/index.md': '[Well](places/well.md)', 'docs/wiki/places/well.md': '# Well' };

test.each([
  ['.', 'docs/wiki/places/well.md', 'docs/wiki/water/well.md'],
  ['.', 'docs/wiki/places/well.md', 'docs/wiki/water/'],
  ['docs/wiki/places', 'well.md', '../water/well.md'],
])('run in %s, mv finds the project and rewrites its links', async (cwd, from, to) => {
  const dir = scratchProject(WIKI);
  expect((await waylore(join(dir, cwd), 'mv', from, to)).status).toBe(0);
  expect(readFileSync(join(dir, 'docs/wiki/index.md'), 'utf8')).toBe('[Well](water/well.md)');
});

test('an existing target is refused', async () => {
  const dir = scratchProject(WIKI);
  expect((await waylore(dir, 'mv', 'docs/wiki/places/well.md', 'docs/wiki/index.md')).status).toBe(2);
  expect(readFileSync(join(dir, 'docs/wiki/index.md'), 'utf8')).toBe(WIKI['docs/wiki/index.md']);
});
