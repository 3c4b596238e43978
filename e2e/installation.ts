import { mkdirSync, symlinkSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { type Files, scratchProject } from '@waylore/content/scratch';
import { type Ending, run } from '@waylore/tooling/command';
import { REPO } from '@waylore/tooling/repo';

function folderOf(name: string): string {
  return dirname(createRequire(import.meta.url).resolve(`${name}/package.json`));
}

/** A scratch project in which the built package is installed, by a link, with any others named. */
export function gameProject(files: Files, packages: readonly string[] = []): string {
  const dir = scratchProject({ 'package.json': '{ "type": "module" }', ...files });
  const links = [['waylore', REPO], ...packages.map((name) => [name, folderOf(name)])] as const;
  for (const [name, folder] of links) {
    const link = join(dir, 'node_modules', name);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(folder, link, 'junction');
  }
  return dir;
}

/** Runs the type checker with the folder's tsconfig.json. */
export function typeCheck(dir: string): Promise<Ending> {
  return run(process.execPath, [join(folderOf('typescript'), 'bin', 'tsc'), '--pretty', 'false'], {
    cwd: dir,
  });
}

/** Runs the folder's own tests with Vitest. */
export function runTests(dir: string): Promise<Ending> {
  const vitest = join(folderOf('vitest'), 'vitest.mjs');
  return run(process.execPath, [vitest, 'run', '--maxWorkers=1', '--no-isolate'], { cwd: dir });
}
