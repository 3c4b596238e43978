import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { scratchProject } from '@waylore/content/scratch';
import { waylore } from '@waylore/tooling/command';
import { expect, test } from 'vitest';

test('a released ID cannot disappear until it is retired', async () => {
  const dir = scratchProject({ 'a.md': '---\nid: lamp\n---', 'b.md': '---\nid: well\n---' });
  const status = async (...args) => (await waylore(dir, ...args)).status;
  expect(await status('release')).toBe(0);

  rmSync(join(dir, 'b.md'));
  expect(await status('check')).toBe(1);
  expect(await status('release')).toBe(1);
  expect(await status('release', '--retire', 'well')).toBe(0);
  expect(await status('check')).toBe(0);
});
