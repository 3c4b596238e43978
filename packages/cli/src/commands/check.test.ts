import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { scratchProject } from '@waylore/content/scratch';
import { waylore } from '@waylore/tooling/command';
import { COMMAND, REPO } from '@waylore/tooling/repo';
import { expect, test } from 'vitest';

const article = (id, body) => `---\nid: ${id}\n---\n${body}\n`;
const MANY_WARNINGS = { 'page.md': Array.from({ length: 3000 }, (_, n) => `[x](gone-${n}.md)`).join('\n\n') };

test('an error is printed with its place, its line and a suggestion', async () => {
  const dir = scratchProject({ 'game/a.md': article('a', 'See [it](watr.md).'), 'game/water.md': '# Water' });
  const { status, stdout } = await waylore(dir, 'check', 'game');
  expect(status).toBe(1);
  for (const part of ['a.md:4:5', 'See [it](watr.md).', 'water.md', '1 error, 0 warnings'])
    expect(stdout).toContain(part);
});

test('--json prints counts and diagnostics, with files relative to DIR', async () => {
  const dir = scratchProject({ 'game/docs/wiki/a.md': article('a', '[it](gone.md)') });
  const { status, stdout } = await waylore(dir, 'check', 'game', '--json');
  expect(status).toBe(1);
  expect(JSON.parse(stdout)).toMatchObject({
    counts: { articles: 1, encounters: 0, stages: 0 },
    diagnostics: [
      { severity: 'error', file: 'docs/wiki/a.md', line: 4, column: 1, endLine: 4, endColumn: 14 },
    ],
  });
});

test('what a config prints stays out of the JSON', async () => {
  const dir = scratchProject({
    'a.md': '# A',
    'waylore.config.ts': "console.log('hello');\nexport default {};",
  });
  const { stdout, stderr } = await waylore(dir, 'check', '--json');
  expect(JSON.parse(stdout).counts.articles).toBe(1);
  expect(stderr).toContain('hello');
});

test('warnings fail only with --strict', async () => {
  const dir = scratchProject({ 'page.md': '[it](gone.md)' });
  expect((await waylore(dir, 'check')).status).toBe(0);
  expect((await waylore(dir, 'check', '--strict')).status).toBe(1);
});

test('thousands of warnings are grouped for people, and whole through a pipe', async () => {
  const dir = scratchProject(MANY_WARNINGS);
  expect((await waylore(dir, 'check')).stdout.split('\n').length).toBeLessThan(200);
  expect((await waylore(dir, 'check', '--all')).stdout).toContain('gone-2999.md');
  expect(JSON.parse((await waylore(dir, 'check', '--json')).stdout).diagnostics).toHaveLength(3000);
});

test('a reader that stops early causes no error', async () => {
  const child = spawn(process.execPath, [COMMAND, 'check', '--all'], { cwd: scratchProject(MANY_WARNINGS) });
  child.stdout.once('data', () => child.stdout.destroy());
  const [stderr] = await Promise.all([text(child.stderr), once(child, 'close')]);
  expect(stderr).not.toContain('EPIPE');
  expect(child.exitCode).toBe(0);
});

test('--no-cache writes nothing', async () => {
  const dir = scratchProject({ 'a.md': '# A', 'waylore.config.ts': 'export default {};' });
  await waylore(dir, 'check', '--no-cache');
  expect(existsSync(join(dir, '.waylore'))).toBe(false);
  await waylore(dir, 'check');
  expect(existsSync(join(dir, '.waylore'))).toBe(true);
});

test('--fix mends first, and reports what remains', async () => {
  const dir = scratchProject({ 'a.md': article('a', '[[b]]'), 'b.md': article('b', 'Text') });
  const { stdout } = await waylore(dir, 'check', '--fix', '--json');
  expect(JSON.parse(stdout)).toMatchObject({ diagnostics: [], fixed: { files: ['a.md'] } });
  expect(readFileSync(join(dir, 'a.md'), 'utf8')).toContain('(b.md)');
});

test('--locales adds the coverage of each translation', async () => {
  const dir = scratchProject({
    'a.md': article('a', 'A'),
    'b.md': article('b', 'B'),
    'a.de.md': article('a', 'Ä'),
  });
  expect((await waylore(dir, 'check', '--locales', 'en,de')).stdout).toContain(
    'de: 1/4 (25%) translated, 0 stale, 3 missing',
  );
});

test('--world reads a world, and --walkthrough prints a route to each ending', async () => {
  const args = ['check', join(REPO, 'docs/world'), '--world', '.', '--walkthrough', '--no-cache'];
  const { counts, walkthroughs } = JSON.parse((await waylore('.', ...args, '--json')).stdout);
  expect(walkthroughs).toHaveLength(counts.endings);
  expect((await waylore('.', ...args)).stdout).toContain(walkthroughs[0].steps[0].text);
});
