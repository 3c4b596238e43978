import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { digestOf, isDigest, quickDigestOf } from './digest.ts';
import { attempt } from './files.ts';
import { fingerprint } from './fingerprint.ts';

/** A folder below the project's `.waylore/`, which git ignores. Undefined where nothing can be written. */
export function cacheFolder(dir: string, name = ''): string | undefined {
  const ignoreFile = join(dir, '.waylore', '.gitignore');
  return attempt(() => {
    const folder = join(dir, '.waylore', name);
    mkdirSync(folder, { recursive: true });
    if (!existsSync(ignoreFile)) writeFileSync(ignoreFile, '*\n');
    return folder;
  });
}

/**
 * Texts kept between runs. Each is stored under a seal of itself, its name and Waylore's code, so an
 * entry that is torn, or from another version, is simply absent. That is why runs need no lock.
 * A cache only saves time, so a full or read-only disk is no fault.
 */
export class Cache {
  readonly #dir: string;
  readonly #folder: string;
  #writable: boolean | undefined;

  constructor(dir: string) {
    this.#dir = dir;
    this.#folder = join(dir, '.waylore', 'cache');
  }

  read(name: string): string | undefined {
    const stored = attempt(() => readFileSync(join(this.#folder, name)));
    if (stored === undefined) return undefined;
    const sealEnd = stored.indexOf('\n');
    const content = stored.subarray(sealEnd + 1);
    return stored.toString('latin1', 0, sealEnd) === sealOf(name, content) ? content.toString() : undefined;
  }

  /** Tells whether the text was stored. */
  write(name: string, text: string): boolean {
    this.#writable ??= cacheFolder(this.#dir, 'cache') !== undefined;
    if (!this.#writable) return false;
    const written = attempt(() => {
      writeFileSync(join(this.#folder, name), `${sealOf(name, text)}\n${text}`);
      return true;
    });
    return written ?? false;
  }

  /** Removes the other entries that are named by a digest. */
  keepOnly(names: ReadonlySet<string>): void {
    attempt(() => {
      for (const name of readdirSync(this.#folder)) {
        if (isDigest(name) && !names.has(name)) rmSync(join(this.#folder, name), { force: true });
      }
    });
  }
}

function sealOf(name: string, content: string | Uint8Array): string {
  return digestOf(fingerprint(), name, quickDigestOf(content));
}
