import { mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';

// Writing goes to the disk, never to an overlay. Paths here are absolute.

/** Writes a new file, and the folders that lead to it. Throws if the file exists. */
export function createFile(path: string, content: string | Uint8Array): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content, { flag: 'wx' });
}

/** Writes a file so that a crash leaves either the old content or the new. */
export async function replaceFile(path: string, content: string | Buffer): Promise<void> {
  const { default: writeFileAtomic } = await import('write-file-atomic');
  await writeFileAtomic(path, content);
}

/** Moves a file or folder, and makes the folders that lead to its new place. */
export function moveFile(from: string, to: string): void {
  mkdirSync(dirname(to), { recursive: true });
  renameSync(from, to);
}

export function removeFile(path: string): void {
  rmSync(path, { force: true });
}
