import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, globSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { scratchProject, writeFiles } from '@waylore/content/scratch';
import { waylore } from '@waylore/tooling/command';
import { COMMAND } from '@waylore/tooling/repo';
import { describe, expect, test } from 'vitest';

const wiki = (pages, word) =>
  Object.fromEntries(
    Array.from({ length: pages }, (_, n) => [`docs/wiki/page-${n}.md`, `# Page ${n}\n\n${word}`]),
  );

const contentsOf = (folder) =>
  readdirSync(folder, { recursive: true })
    .filter((file) => statSync(join(folder, file)).isFile())
    .sort()
    .map((file) => [file, readFileSync(join(folder, file), 'latin1')]);

describe.each([
  ['build', 'site', 'index.html'],
  ['bundle', 'content', 'index.json'],
])('%s', (command, folder, index) => {
  test(`writes ${folder}/ in DIR, or --out from the current folder`, async () => {
    const dir = scratchProject({ 'game/index.md': '# Home' });
    expect((await waylore(dir, command, 'game')).status).toBe(0);
    expect((await waylore(dir, command, 'game', '--out', 'public/here')).status).toBe(0);
    expect(existsSync(join(dir, 'game', folder, index))).toBe(true);
    expect(existsSync(join(dir, 'public/here', index))).toBe(true);
  });

  test('writes nothing with an error, or with a warning under --strict', async () => {
    const dir = scratchProject({
      'error/a.md': '---\nid: a\n---\n[x](gone.md)',
      'warning/a.md': '[x](gone.md)',
    });
    for (const args of [['error'], ['warning', '--strict']]) {
      const { status, stderr } = await waylore(dir, command, ...args, '--out', 'out');
      expect(status).toBe(1);
      expect(stderr).toContain('gone.md');
    }
    expect(existsSync(join(dir, 'out'))).toBe(false);
  });

  test("refuses a folder with someone else's files", async () => {
    const dir = scratchProject({ ...wiki(1, 'Text'), 'out/notes.txt': 'Mine' });
    expect((await waylore(dir, command, '--out', 'out')).status).toBe(2);
    expect(contentsOf(join(dir, 'out'))).toEqual([['notes.txt', 'Mine']]);
  });
});

test('a build says why there is no sitemap, until the site has an address', async () => {
  const dir = scratchProject({ 'index.md': '# Home' });
  expect((await waylore(dir, 'build')).stdout).toContain('set site.url');
  writeFiles(dir, { 'waylore.config.ts': "export default { site: { url: 'https://example.com/' } }" });
  expect((await waylore(dir, 'build')).stdout).not.toContain('site.url');
  expect(existsSync(join(dir, 'site/sitemap.xml'))).toBe(true);
});

test('a page that needs a folder where another has its file is an error', async () => {
  const { status, stderr } = await waylore(scratchProject({ 'x/index.html.md': 'A' }), 'build');
  expect([status, stderr]).toEqual([1, expect.stringContaining('duplicate-url')]);
});

test('a build that is killed as it writes leaves the previous site whole, and the next one tidies up', async () => {
  const dir = scratchProject(wiki(3, 'Before'));
  const args = ['build', '--out', 'out/site'];
  await waylore(dir, ...args);
  const before = contentsOf(join(dir, 'out/site'));
  writeFiles(dir, wiki(1500, 'After'));

  const child = spawn(process.execPath, [COMMAND, ...args], { cwd: dir, stdio: 'ignore' });
  const closed = once(child, 'close');
  const newPages = () => globSync('{.*,*}/**/page-1?', { cwd: join(dir, 'out') }).length;
  await expect.poll(newPages, { interval: 5 }).toBeGreaterThan(0);
  child.kill('SIGKILL');
  expect(await closed).toEqual([null, 'SIGKILL']);
  expect(contentsOf(join(dir, 'out/site'))).toEqual(before);

  expect((await waylore(dir, ...args)).status).toBe(0);
  expect(readFileSync(join(dir, 'out/site/page-0/index.html'), 'utf8')).toContain('After');
  expect(readdirSync(join(dir, 'out'))).toEqual(['site']);
});
