import { append, remembered } from '../../collections/groups.ts';
import { fold, folderOf } from '../../files/paths.ts';

/** Something that wikilinks can name. */
export interface Named<Value> {
  /** The path that nearness is measured by, and whose endings are its names. */
  readonly path: string;
  readonly value: Value;
}

function depthOf(path: string): number {
  return path.split('/').length;
}

/** A path, and each shorter way of writing it: `a/b/c`, `b/c`, `c`. */
export function endingsOf(path: string): string[] {
  const segments = path.split('/');
  return segments.map((_, start) => segments.slice(start).join('/'));
}

/** Finds things by name as Obsidian does: in any letter case, and of several the nearest. */
export class Names<Value> {
  readonly #byName = new Map<string, Named<Value>[]>();
  /** For each shared name: by folder, the shallowest things of that name below it. */
  readonly #shallowest = new Map<string, Map<string, Named<Value>[]>>();

  add(name: string, named: Named<Value>): void {
    if (this.#byName.get(fold(name))?.at(-1) !== named) append(this.#byName, fold(name), named);
  }

  /** One thing, or several where they tie. One in `folder` wins, then one at that very path from `root`. */
  nearest(name: string, folder: string, root: string): Value[] {
    const key = fold(name);
    const all = this.#byName.get(key) ?? [];
    if (all.length < 2) return all.map(({ value }) => value);

    const shallowest = remembered(this.#shallowest, key, () => shallowestByFolder(all));
    const atPath = (from: string): Named<Value>[] | undefined => {
      const depth = depthOf(name) + (from === '' ? 0 : depthOf(from));
      const found = shallowest.get(from)?.filter(({ path }) => depthOf(path) === depth);
      return found?.length ? found : undefined;
    };
    let shared = folder;
    while (!shallowest.has(shared)) shared = folderOf(shared);
    const found = atPath(folder) ?? atPath(root) ?? shallowest.get(shared) ?? [];
    const exact = found.filter(({ path }) => path.endsWith(name));
    return (exact.length > 0 ? exact : found).map(({ value }) => value);
  }
}

/** A tie is reported by two of its members, so more need not be kept than letter case could tell apart. */
const MAX_TIED = 8;

function shallowestByFolder<Value>(all: readonly Named<Value>[]): Map<string, Named<Value>[]> {
  const shallowest = new Map<string, Named<Value>[]>();
  for (const named of all.toSorted((a, b) => depthOf(a.path) - depthOf(b.path))) {
    for (let folder = named.path; folder !== ''; ) {
      folder = folderOf(folder);
      const [first = named, ...others] = shallowest.get(folder) ?? [];
      if (depthOf(first.path) === depthOf(named.path) && others.length < MAX_TIED)
        append(shallowest, folder, named);
    }
  }
  return shallowest;
}
