import { spawnSync } from 'node:child_process';
import { appendFileSync, existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { contentsOf, scratchProject, writeFiles } from '../../test/scratch.ts';
import { inspect, withId } from '../../test/wiki.ts';
import { compile, fix, init, move } from '../index.ts';
import { importWorld } from './import-world/import.ts';

const FILES = { 'a.md': '[b](b.md)', 'b.md': '[a](a.md)' };
const MOVED = {
  'a.md': '[b](deep/b.md)',
  'deep/b.md': '[a](../a.md)',
  'waylore.redirects.json': '{\n  "b.md": "deep/b.md"\n}\n',
};

/** Runs a call in a process of its own, after `patch` has changed how the disk behaves. */
function runWith(dir, patch, module, call) {
  const script = `
    import fs from 'node:fs';
    ${patch}
    (await import('node:module')).syncBuiltinESMExports();
    await (await import(${JSON.stringify(new URL(module, import.meta.url))})).${call};`;
  return spawnSync(process.execPath, ['--input-type=module', '-e', script], { cwd: dir, encoding: 'utf8' });
}

function killedAfter(renames) {
  const dir = scratchProject(FILES);
  const patch = `
    let left = ${renames};
    const { renameSync } = fs;
    fs.renameSync = (from, to) => {
      renameSync(from, to);
      if (--left === 0) process.kill(process.pid, 'SIGKILL');
    };
    fs.rename = (from, to, done) => done(fs.renameSync(from, to));`;
  runWith(dir, patch, './move.ts', "move('.', 'b.md', 'deep/b.md')");
  return dir;
}

test('of two moves at once, one waits', async () => {
  const dir = scratchProject({ 'a.md': '[b](b.md) [c](c.md)', 'b.md': '', 'c.md': '' });
  await Promise.all([move(dir, 'b.md', 'x.md'), move(dir, 'c.md', 'y.md')]);
  expect(contentsOf(dir)['a.md']).toBe('[b](x.md) [c](y.md)');
  expect((await compile(dir)).redirects).toHaveLength(2);
});

/** Options under which some files are saved once the command has read them. */
function saving(dir, files) {
  let isSaved = false;
  return {
    onProgress() {
      if (!isSaved) writeFiles(dir, files);
      isSaved = true;
    },
  };
}

test.each(['a.md', 'other.md', 'new.md'])(
  '%s, saved during a move, keeps the edit and gets right links',
  async (file) => {
    const dir = scratchProject({ ...FILES, 'other.md': '' });
    await move(dir, 'b.md', 'deep/b.md', saving(dir, { [file]: 'New [b](b.md)' }));
    expect(contentsOf(dir)).toEqual({ ...MOVED, 'other.md': '', [file]: 'New [b](deep/b.md)' });
  },
);

test('a page that is saved during a fix keeps the edit', async () => {
  const dir = scratchProject({ 'a.md': withId('a', '[[b]]'), 'b.md': '' });
  await fix(dir, saving(dir, { 'a.md': withId('a', 'New [[b]]') }));
  expect(contentsOf(dir)['a.md']).toBe(withId('a', 'New [b](b.md)'));
});

test.each([1, 2, 3, 4, 5])(
  'a move killed after %i renames is reported, and the next keeps what was typed since',
  async (renames) => {
    const dir = killedAfter(renames);
    expect(inspect(await compile(dir)).faults).toContain('error move-unfinished .waylore-move.json:1');
    const isMoved = existsSync(join(dir, 'deep/b.md'));
    writeFiles(dir, { 'a.md': `New ${contentsOf(dir)['a.md']}` });
    appendFileSync(join(dir, isMoved ? 'deep/b.md' : 'b.md'), isMoved ? ' [x](../a.md)' : ' [x](a.md)');

    await move(dir, 'b.md', 'deep/b.md');
    expect(contentsOf(dir)).toEqual({
      ...MOVED,
      'a.md': 'New [b](deep/b.md)',
      'deep/b.md': '[a](../a.md) [x](../a.md)',
    });
  },
  60_000,
);

test.each([3, 5])(
  'a move killed after %i renames is dropped once the files are restored',
  async (renames) => {
    const dir = killedAfter(renames);
    rmSync(join(dir, 'deep'), { recursive: true, force: true });
    writeFiles(dir, FILES);
    await move(dir, 'a.md', 'c.md');
    expect(contentsOf(dir)).toEqual({
      'b.md': '[a](c.md)',
      'c.md': '[b](b.md)',
      'waylore.redirects.json': '{\n  "a.md": "c.md"\n}\n',
    });
  },
  60_000,
);

const FULL_DISK = `
  let left = 2;
  const { writeFileSync } = fs;
  fs.writeFileSync = (path, content, options) => {
    if (!String(path).endsWith('.waylore-new') || --left > 0) return writeFileSync(path, content, options);
    writeFileSync(path, '');
    throw new Error('no space left on device');
  };`;

test('a full disk leaves nothing of init or a move, and the retry works', async () => {
  const starter = scratchProject({ 'docs/wiki/x.md': 'X', 'docs/wiki/y.md': 'Y' });
  const dir = scratchProject(FILES);
  const calls = [
    ['./init.ts', `init('.', ${JSON.stringify(starter)})`],
    ['./move.ts', "move('.', 'b.md', 'c.md')"],
  ];
  for (const call of calls) {
    expect(runWith(dir, FULL_DISK, ...call).stderr).toContain('cannot be written: no space left');
    expect(contentsOf(dir)).toEqual(FILES);
  }
  await init(dir, starter);
  expect(contentsOf(dir)).toEqual({ ...FILES, 'x.md': 'X', 'y.md': 'Y' });
}, 60_000);

test('a full disk leaves nothing of import-world, and the retry works', async () => {
  const endings = {
    a: { narration: 'A', whenFlags: { a: true } },
    b: { narration: 'B', whenFlags: { b: true } },
  };
  const files = { 'world.json': JSON.stringify({ rooms: {}, items: {}, encounters: {}, endings }) };
  const dir = scratchProject(files);
  const call = "importWorld('world.json', 'out').then(console.log)";
  expect(runWith(dir, FULL_DISK, './import-world/import.ts', call).stdout).toContain('no space left');
  expect(contentsOf(dir)).toEqual(files);
  expect((await importWorld(join(dir, 'world.json'), join(dir, 'out'))).written).toContain('endings/b.md');
}, 60_000);
