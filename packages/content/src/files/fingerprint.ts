import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { digestOf } from './digest.ts';

/** The top of the compiler's code: above this room in the source, and this very folder once it is bundled. */
const CODE = fileURLToPath(new URL(import.meta.url.endsWith('.ts') ? '..' : '.', import.meta.url));
const LOCKFILES = ['package-lock.json', 'pnpm-lock.yaml', 'yarn.lock', 'bun.lock'];

let known: string | undefined;

function lockfilesAbove(folder: string): string[] {
  const found = LOCKFILES.map((name) => join(folder, name)).filter((file) => existsSync(file));
  return found.length > 0 || dirname(folder) === folder ? found : lockfilesAbove(dirname(folder));
}

/** Changes whenever Waylore's own code, or the libraries installed with it, may have changed. */
export function fingerprint(): string {
  if (known === undefined) {
    const code = readdirSync(CODE, { recursive: true, encoding: 'utf8' })
      .filter((file) => /(?<!\.test|\.d)\.m?[jt]s$/.test(file))
      .sort()
      .map((file) => join(CODE, file));
    known = digestOf(...[...code, ...lockfilesAbove(CODE)].map((file) => readFileSync(file)));
  }
  return known;
}
