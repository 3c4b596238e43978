import { copyFileSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';

function isSame(source: string, target: string): boolean {
  const { size } = statSync(target, { throwIfNoEntry: false }) ?? {};
  return size === statSync(source).size && readFileSync(source).equals(readFileSync(target));
}

/** Makes a folder hold these files, given by their paths there, and no others. One that is current is not touched. */
export function mirror(folder: string, sources: ReadonlyMap<string, string>): void {
  const copies = new Map([...sources].map(([path, source]) => [join(folder, path), source]));
  const kept = new Set([dirname(folder)]);
  for (const target of copies.keys())
    for (let path = target; !kept.has(path); path = dirname(path)) kept.add(path);

  const present = existsSync(folder) ? readdirSync(folder, { recursive: true, encoding: 'utf8' }) : [];
  for (const path of present.map((each) => join(folder, each)))
    if (!kept.has(path)) rmSync(path, { recursive: true, force: true });
  for (const [target, source] of copies) {
    if (isSame(source, target)) continue;
    mkdirSync(dirname(target), { recursive: true });
    copyFileSync(source, target);
  }
}
