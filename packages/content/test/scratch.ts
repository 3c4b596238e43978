import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';

/** Contents by path, with forward slashes. */
export type Files = Readonly<Record<string, string | Uint8Array>>;

export function writeFiles(dir: string, files: Files): void {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(dir, path)), { recursive: true });
    writeFileSync(join(dir, path), content);
  }
}

/** A project in a temporary folder, with the function that removes it. For files that tests share. */
export function createScratch(files: Files): { dir: string; remove: () => void } {
  const dir = realpathSync(mkdtempSync(join(tmpdir(), 'waylore-')));
  writeFiles(dir, files);
  return { dir, remove: () => rmSync(dir, { recursive: true, force: true, maxRetries: 5 }) };
}

/** The folder of a project that lasts as long as the running test. */
export function scratchProject(files: Files): string {
  const { dir, remove } = createScratch(files);
  onTestFinished(remove);
  return dir;
}
