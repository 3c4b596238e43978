import {
  chmodSync,
  existsSync,
  mkdirSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join } from 'node:path';

// Writing goes to the disk, never to an overlay. Paths here are absolute.

/** The waits, in milliseconds, for a program to let go of a file. A virus scanner does so in a moment. */
const WAITS = [20, 50, 100, 200, 400, 800, 1500];

/** Windows renames no file that another program has open, and no folder that holds one. */
export function isHeldOpen(error: unknown): boolean {
  return ['EBUSY', 'EPERM'].includes((error as NodeJS.ErrnoException).code ?? '');
}

/** Renames, and tries again for a while if the file is held open. It awaits nothing. */
export function rename(from: string, to: string, [wait, ...later]: readonly number[] = WAITS): void {
  try {
    renameSync(from, to);
  } catch (error) {
    if (wait === undefined || !isHeldOpen(error)) throw error;
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, wait);
    rename(from, to, later);
  }
}

export function makeFolder(path: string): void {
  mkdirSync(path, { recursive: true });
}

/** Writes a new file of an output, and the folders that lead to it. Throws if the file exists. */
export function createFile(path: string, content: string | Uint8Array): void {
  makeFolder(dirname(path));
  writeFileSync(path, content, { flag: 'wx' });
}

/** The next content of a file. It waits beside it, hidden, until `commit` swaps it in at one stroke. */
export class StagedFile {
  readonly #path: string;
  readonly #aside: string;

  constructor(path: string) {
    this.#path = existsSync(path) ? realpathSync(path) : path;
    this.#aside = join(dirname(this.#path), `.${basename(this.#path)}.waylore-new`);
  }

  write(content: string): this {
    makeFolder(dirname(this.#path));
    writeFileSync(this.#aside, content, { flush: true });
    if (existsSync(this.#path)) chmodSync(this.#aside, statSync(this.#path).mode);
    return this;
  }

  commit(): void {
    rename(this.#aside, this.#path);
  }

  /** Tells whether any content was still waiting. */
  discard(): boolean {
    const isWaiting = existsSync(this.#aside);
    if (isWaiting) removeFile(this.#aside);
    return isWaiting;
  }
}

/** Writes a file so that a crash leaves either the old content or the new. */
export async function replaceFile(path: string, content: string | Buffer): Promise<void> {
  const { default: writeFileAtomic } = await import('write-file-atomic');
  await writeFileAtomic(path, content);
}

/** Moves a file or folder, and makes the folders that lead to its new place. */
export function moveFile(from: string, to: string): void {
  makeFolder(dirname(to));
  rename(from, to);
}

export function removeFile(path: string): void {
  rmSync(path, { force: true });
}
