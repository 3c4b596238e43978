import { childOf, fold, folderOf, isMarkdown, stemOf } from '../../files/paths.ts';
import { append, remembered } from '../../maps.ts';
import type { Layout, Location } from '../identify/layout.ts';

/** A file that wikilinks can lead to. */
export interface VaultFile {
  readonly file: string;
  /** Its title and aliases. */
  readonly titles: readonly string[];
}

/** The wiki's files as wikilinks see them. Each index is built when a link first needs it. */
export class Vault {
  readonly #layout: Layout;
  readonly #files: () => readonly VaultFile[];
  readonly #indexes = new Map<string, Names>();

  constructor(layout: Layout, files: () => readonly VaultFile[]) {
    this.#layout = layout;
    this.#files = files;
  }

  /** The same files, with other titles. */
  retitled(files: () => readonly VaultFile[]): Vault {
    const vault = new Vault(this.#layout, files);
    for (const [key, index] of this.#indexes) if (key.startsWith('names')) vault.#indexes.set(key, index);
    return vault;
  }

  /** The files that a name or a partial path means. The page's own language is searched first. */
  byName(name: string, from: Location): string[] {
    const found = this.#search('names', stemOf(name), from);
    // GitHub saves a space as a hyphen.
    return found.length === 0 && this.#layout.isGithubWiki
      ? this.#search('names', stemOf(name).replace(/\s/g, '-'), from)
      : found;
  }

  byTitle(title: string, from: Location): string[] {
    return this.#search('titles', title, from);
  }

  #search(kind: 'names' | 'titles', name: string, { root, path, locale }: Location): string[] {
    for (const code of new Set([locale, ...this.#layout.locales])) {
      const index = remembered(this.#indexes, `${kind} ${code}`, () => this.#index(kind, code));
      const found = index.nearest(name, childOf(root, folderOf(path)), root);
      if (found.length > 0) return found;
    }
    return [];
  }

  #index(kind: 'names' | 'titles', locale: string): Names {
    const index = new Names();
    for (const { file, titles } of this.#files()) {
      const location = this.#layout.locate(file);
      if (location?.locale !== locale) continue;
      const path = childOf(location.root, isMarkdown(file) ? stemOf(location.path) : location.path);
      const named = { path, file };
      for (const name of kind === 'names' ? endingsOf(path) : titles) index.add(name, named);
    }
    return index;
  }
}

interface Named {
  /** The path that nearness is measured by, and whose endings are its names. */
  readonly path: string;
  readonly file: string;
}

function depthOf(path: string): number {
  return path.split('/').length;
}

/** A path, and each shorter way of writing it: `a/b/c`, `b/c`, `c`. */
export function endingsOf(path: string): string[] {
  const segments = path.split('/');
  return segments.map((_, start) => segments.slice(start).join('/'));
}

/** Finds files by name as Obsidian does: in any letter case, and of several the nearest. */
class Names {
  readonly #byName = new Map<string, Named[]>();
  /** For each shared name: by folder, the shallowest files of that name below it. */
  readonly #shallowest = new Map<string, Map<string, Named[]>>();

  add(name: string, named: Named): void {
    if (this.#byName.get(fold(name))?.at(-1) !== named) append(this.#byName, fold(name), named);
  }

  /** One file, or several where they tie. One in `folder` wins, then one at that very path from `root`. */
  nearest(name: string, folder: string, root: string): string[] {
    const key = fold(name);
    const all = this.#byName.get(key) ?? [];
    if (all.length < 2) return all.map(({ file }) => file);

    const shallowest = remembered(this.#shallowest, key, () => shallowestByFolder(all));
    const atPath = (from: string): Named[] | undefined => {
      const depth = depthOf(name) + (from === '' ? 0 : depthOf(from));
      const found = shallowest.get(from)?.filter(({ path }) => depthOf(path) === depth);
      return found?.length ? found : undefined;
    };
    let shared = folder;
    while (!shallowest.has(shared)) shared = folderOf(shared);
    const found = atPath(folder) ?? atPath(root) ?? shallowest.get(shared) ?? [];
    const exact = found.filter(({ path }) => path.endsWith(name));
    return (exact.length > 0 ? exact : found).map(({ file }) => file);
  }
}

/** A tie is reported by two of its members, so more need not be kept than letter case could tell apart. */
const MAX_TIED = 8;

function shallowestByFolder(all: readonly Named[]): Map<string, Named[]> {
  const shallowest = new Map<string, Named[]>();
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
