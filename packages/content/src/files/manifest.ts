import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { childOf } from './paths.ts';

/** Marks a folder as Waylore's output, and lists what was written there. */
export const MANIFEST = '.waylore-output';

/** What a host or a repository keeps at the top of a published folder. It is carried into each new build. */
export const KEPT = ['.git', '.gitattributes', '.gitignore', '.gitkeep', '.nojekyll', 'CNAME'];

/** What a file browser leaves in a folder that was merely looked at. */
const LITTER = new Set(['.DS_Store', 'Thumbs.db', 'desktop.ini']);

function* filesIn(dir: string, folder: string, passedOver: readonly string[]): Generator<string> {
  for (const entry of readdirSync(join(dir, folder), { withFileTypes: true })) {
    const path = childOf(folder, entry.name);
    if (passedOver.includes(path) || LITTER.has(entry.name)) continue;
    if (entry.isDirectory()) yield* filesIn(dir, path, passedOver);
    else yield path;
  }
}

export function writeManifest(dir: string): void {
  writeFileSync(join(dir, MANIFEST), JSON.stringify([...filesIn(dir, '', [MANIFEST])].sort()));
}

/** The files that Waylore wrote in a folder. Without a readable manifest there are none. */
export function writtenFiles(dir: string): ReadonlySet<string> {
  try {
    return new Set<string>(JSON.parse(readFileSync(join(dir, MANIFEST), 'utf8')));
  } catch {
    return new Set();
  }
}

/** A file that replacing the folder would lose, if there is one. */
export function foreignFile(dir: string): string | undefined {
  const written = new Set([...writtenFiles(dir)].map((file) => file.normalize()));
  for (const file of filesIn(dir, '', [MANIFEST, ...KEPT])) if (!written.has(file.normalize())) return file;
  return undefined;
}
