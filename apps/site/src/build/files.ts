import { copyFileSync, mkdirSync, mkdtempSync, readdirSync, realpathSync, writeFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';

/** What a file of the site holds, or where on disk it comes from. */
export type FileSource = string | Uint8Array | { readonly copyOf: string };

/** Files by their path in the site. None is made until it is asked for. */
export type Files = ReadonlyMap<string, () => FileSource | Promise<FileSource>>;

/** Synchronous, since for thousands of small files that costs a fraction of the processor time. */
export function writeInto(folder: string, path: string, source: FileSource): void {
  const target = join(folder, path);
  mkdirSync(dirname(target), { recursive: true });
  if (typeof source === 'object' && 'copyOf' in source) copyFileSync(source.copyOf, target);
  else writeFileSync(target, source);
}

/** Removes scratch files while other work goes on, as that waits on the disk. One that stays harms nothing. */
export function discard(folder: string): void {
  rm(folder, { recursive: true, force: true, maxRetries: 3 }).catch(() => {});
}

/** Gives `work` an empty folder outside both the project and our installation, and removes it after. */
export async function inScratch<Result>(work: (folder: string) => Promise<Result>): Promise<Result> {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'waylore-')));
  try {
    return await work(folder);
  } finally {
    discard(folder);
  }
}

/** The paths of the files in a folder. `below` is empty, or ends in a slash. */
export function filesIn(folder: string, below = ''): string[] {
  return readdirSync(join(folder, below), { withFileTypes: true }).flatMap((entry) =>
    entry.isDirectory() ? filesIn(folder, `${below}${entry.name}/`) : below + entry.name,
  );
}
