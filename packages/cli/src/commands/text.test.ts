import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchProject } from '@waylore/content/scratch';
import { waylore } from '@waylore/tooling/command';
import { expect, test } from 'vitest';

test('text goes out and comes back, and a wrong call or a bad file says why', async () => {
  const dir = scratchProject({ 'docs/wiki/a.md': '# Cave\n\nGo in.' });
  const call = (...args) => waylore(dir, ...args, '--locales', 'en,de');
  expect(await call('export-text', 'fr', '--out', 'fr.po')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('en,de,fr'),
  });
  expect((await call('export-text', 'de', '--out', 'de.po')).stdout).toContain('0/2 (0%)');
  const po = readFileSync(join(dir, 'de.po'), 'utf8');
  writeFileSync(join(dir, 'de.po'), po.replace(/""\n$/, '"Geh.\n'));
  expect(await call('import-text', 'de.po')).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/de\.po:\d+/),
  });
  writeFileSync(join(dir, 'de.po'), po.replace(/""\n$/, '"Geh."\n'));
  expect((await call('export-text', 'de', '--out', 'de.po')).stderr).toContain('Import it first');
  expect((await call('import-text', 'de.po')).stdout).toContain('1/2 (50%) translated');
  expect(readFileSync(join(dir, 'docs/wiki/de/a.md'), 'utf8')).toBe('# Cave\n\nGeh.');
});
