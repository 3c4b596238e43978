import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { scratchProject, writeFiles } from '@waylore/content/scratch';
import { printedUrl, waylore } from '@waylore/tooling/command';
import { COMMAND } from '@waylore/tooling/repo';
import { expect, onTestFinished, test } from 'vitest';

test('dev serves edits on loopback, keeps its port to itself, and ends when told to', async () => {
  const dir = scratchProject({ 'well.md': '# Well\n\nIt is deep.' });
  const server = spawn(process.execPath, [COMMAND, 'dev', '--port', '0', '--base', '/wiki/'], { cwd: dir });
  onTestFinished(() => server.kill('SIGKILL'));
  const url = new URL(await printedUrl(server));
  const page = async () => (await fetch(`${url}well/`)).text();
  expect(url).toMatchObject({ hostname: '127.0.0.1', pathname: '/wiki/' });
  expect(await page()).toContain('It is deep.');

  writeFiles(dir, { 'well.md': '# Well\n\nIt is dry.' });
  await expect.poll(page).toContain('It is dry.');

  const second = await waylore(dir, 'dev', '--port', url.port);
  expect(second).toMatchObject({ status: 2, stderr: expect.stringContaining(`Port ${url.port} is in use`) });

  server.kill('SIGTERM');
  await once(server, 'close');
  await expect(page()).rejects.toThrow();
});
