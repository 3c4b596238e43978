import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchProject, writeFiles } from '../../test/scratch.ts';
import { stampOfOutput, UsageError, writeOutput } from '../index.ts';

const filling = (files) => async (staging) => writeFiles(staging, files);
const listing = (dir) => readdirSync(dir).sort();

test('replaces earlier output, and keeps what a host or a repository put there', async () => {
  const out = join(scratchProject({}), 'deep/site');
  await writeOutput(out, filling({ 'old/index.html': '' }));
  writeFiles(out, { '.git/HEAD': 'main', CNAME: 'example.org', 'old/.DS_Store': '' });
  await writeOutput(out, filling({ 'index.html': '' }));
  await writeOutput(out, filling({ 'index.html': '' }));
  expect(listing(out)).toEqual(['.git', '.waylore-output', 'CNAME', 'index.html']);
  expect(readFileSync(join(out, '.git/HEAD'), 'utf8')).toBe('main');
  expect(listing(join(out, '..'))).toEqual(['site']);
});

test('refuses a folder with a file that it did not write, also one put there later', async () => {
  const dir = scratchProject({ 'mine/notes.txt': '', file: '' });
  await expect(writeOutput(join(dir, 'mine'), filling({}))).rejects.toThrow('"notes.txt"');
  await expect(writeOutput(join(dir, 'file'), filling({}))).rejects.toThrow(UsageError);
  await expect(writeOutput(dir, filling({}))).rejects.toThrow(UsageError);

  const out = join(dir, 'site');
  await writeOutput(out, filling({ 'a/index.html': '' }));
  await expect(writeOutput(out, async () => writeFiles(out, { 'a/mine.txt': '' }))).rejects.toThrow(
    '"a/mine.txt"',
  );
  expect(listing(join(out, 'a'))).toEqual(['index.html', 'mine.txt']);
});

test('leaves the previous output when the new one fails', async () => {
  const dir = scratchProject({});
  await writeOutput(join(dir, 'site'), filling({ 'old.html': '' }));
  await expect(writeOutput(join(dir, 'site'), () => Promise.reject(new Error('Broken')))).rejects.toThrow(
    'Broken',
  );
  expect(listing(join(dir, 'site'))).toContain('old.html');
  expect(listing(dir)).toEqual(['site']);
});

test('asking for the stamp of an output that is current also clears up after a killed run', async () => {
  const dir = scratchProject({});
  const stamp = await writeOutput(join(dir, 'site'), filling({ 'old.html': '' }));
  writeFiles(dir, { '.site.waylore-99999999-abcdef/next/half.html': '' });
  expect(stampOfOutput(join(dir, 'site'))).toBe(stamp);
  expect(listing(dir)).toEqual(['site']);
});

test('a killed run leaves the previous output, and the next run clears up after it', async () => {
  const dir = scratchProject({});
  const out = join(dir, 'site');
  await writeOutput(out, filling({ 'old.html': '' }));
  writeFiles(out, { CNAME: 'example.org' });
  const script = `
    import { writeOutput } from ${JSON.stringify(new URL('./output.ts', import.meta.url))};
    await writeOutput(process.argv[1], async () => process.kill(process.pid, 'SIGKILL'));`;
  await once(spawn(process.execPath, ['--input-type=module', '-e', script, out]), 'exit');
  expect(listing(out)).toEqual(['.waylore-output', 'CNAME', 'old.html']);

  // As if the kill had come between the two renames of the swap.
  const [workshop] = listing(dir);
  renameSync(out, join(dir, workshop, 'previous'));
  await writeOutput(out, filling({ 'new.html': '' }));
  expect(listing(out)).toEqual(['.waylore-output', 'CNAME', 'new.html']);
  expect(listing(dir)).toEqual(['site']);
});
