import { remembered } from '../../collections/groups.ts';
import { childOf, folderOf } from '../../files/paths.ts';
import { isMarkdown, type Layout, type Location, stemOf } from '../articles/layout.ts';
import { endingsOf, Names } from './names.ts';

/** A file that wikilinks can lead to. */
export interface VaultFile {
  readonly file: string;
  /** Its title and aliases. */
  readonly titles: readonly string[];
}

/** The wiki's files as wikilinks see them. Each index is built when a link first needs it. */
export class Vault {
  readonly #layout: Layout;
  readonly #locales: readonly string[];
  readonly #files: () => readonly VaultFile[];
  readonly #indexes = new Map<string, Names<string>>();

  constructor(layout: Layout, locales: readonly string[], files: () => readonly VaultFile[]) {
    this.#layout = layout;
    this.#locales = locales;
    this.#files = files;
  }

  /** The files that a name or a partial path means. The page's own language is searched first. */
  byName(name: string, from: Location): string[] {
    return this.#search('names', stemOf(name), from);
  }

  byTitle(title: string, from: Location): string[] {
    return this.#search('titles', title, from);
  }

  #search(kind: 'names' | 'titles', name: string, { root, path, locale }: Location): string[] {
    for (const code of new Set([locale, ...this.#locales])) {
      const index = remembered(this.#indexes, `${kind} ${code}`, () => this.#index(kind, code));
      const found = index.nearest(name, childOf(root, folderOf(path)), root);
      if (found.length > 0) return found;
    }
    return [];
  }

  #index(kind: 'names' | 'titles', locale: string): Names<string> {
    const index = new Names<string>();
    for (const { file, titles } of this.#files()) {
      const location = this.#layout.locate(file);
      if (location?.locale !== locale) continue;
      const path = childOf(location.root, isMarkdown(file) ? stemOf(location.path) : location.path);
      const named = { path, value: file };
      for (const name of kind === 'names' ? endingsOf(path) : titles) index.add(name, named);
    }
    return index;
  }
}
