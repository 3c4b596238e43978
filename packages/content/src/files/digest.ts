import { createHash, hash } from 'node:crypto';
import { statSync } from 'node:fs';
import { attempt } from './files.ts';

/** A short name for some content, safe in any file name. */
export function digestOf(...parts: readonly (string | Uint8Array)[]): string {
  const sum = createHash('sha1');
  for (const part of parts) sum.update(`${part.length}:`).update(part);
  return sum.digest('hex').slice(0, 24);
}

/** The like for a single part, in a third of the time. Every page takes two on every run. */
export function quickDigestOf(content: string | Uint8Array): string {
  return hash('sha1', content).slice(0, 24);
}

export function isDigest(name: string): boolean {
  return /^[\da-f]{24}$/.test(name);
}

/** Changes when one of these files is written, replaced or removed, without reading any. */
export function stampOf(folder: string, files: Iterable<string>): string {
  const stamps = Array.from(files, (file) => {
    const stats = attempt(() => statSync(`${folder}/${file}`));
    return `${file} ${stats?.ino} ${stats?.size} ${stats?.mtimeMs} ${stats?.ctimeMs}`;
  });
  return digestOf(stamps.join('\n'));
}
