import { createHash } from 'node:crypto';

/** A short name for some content, safe in any file name. */
export function digestOf(...parts: readonly (string | Uint8Array)[]): string {
  const hash = createHash('sha1');
  for (const part of parts) hash.update(`${part.length}:`).update(part);
  return hash.digest('hex').slice(0, 24);
}

export function isDigest(name: string): boolean {
  return /^[\da-f]{24}$/.test(name);
}
