import { childOf, fold, folderOf, follow, nameOf } from '../files/paths.ts';
import { remembered } from '../maps.ts';
import type { Reference } from '../markdown/index.ts';
import { anchorIn } from '../wiki/link/places.ts';
import { tagFor } from '../wiki/render/links.ts';
import type { Wiki } from '../wiki/wiki.ts';
import type { FilesByKind, WorldFolder } from './folder.ts';

export interface EntryRef {
  /** `game` for `game.md`. */
  readonly kind: string;
  readonly id: string;
}

/** What prose may refer to: an entry, an article by its ID, or a file of the project. */
export type ProseTarget =
  | { readonly entry: EntryRef }
  | { readonly article: string; readonly anchor?: string }
  | { readonly file: string };

/** Finds what the links and embeds in a world's prose mean. A note or a draft is nothing that may be shown. */
export class ProseLinks {
  readonly #folder: string;
  readonly #filesOf: FilesByKind;
  readonly #kinds: readonly string[];
  readonly #wiki: Wiki;
  /** The world's entries and media, by folded file. */
  readonly #byFile = new Map<string, ProseTarget>();
  /** Its files by their folded names, since Obsidian embeds by name alone. */
  readonly #byName = new Map<string, string>();

  constructor({ folder, paths }: WorldFolder, filesOf: FilesByKind, kinds: readonly string[], wiki: Wiki) {
    this.#folder = folder;
    this.#filesOf = filesOf;
    this.#kinds = kinds;
    this.#wiki = wiki;
    for (const kind of kinds) {
      for (const { id, at } of filesOf(kind).files.values())
        this.#byFile.set(fold(at.place.file), { entry: { kind, id } });
    }
    for (const file of paths.map((path) => childOf(folder, path))) {
      remembered(this.#byName, fold(nameOf(file)), () => file);
      if (tagFor(file) !== 'a') this.#byFile.set(fold(file), { file });
    }
  }

  /** By its path from the file or from the world's folder, else by name. `from` is an entry, or a file. */
  resolve({ path, anchor }: Reference, from: EntryRef | string): ProseTarget | undefined {
    if (path === '') return undefined;
    const file = typeof from === 'string' ? from : this.#filesOf(from.kind).files.get(from.id)?.at.place.file;
    const target =
      this.#at(follow(file === undefined ? this.#folder : folderOf(file), path)) ??
      this.#at(follow(this.#folder, path)) ??
      this.#named(path);
    const { catalog, layout } = this.#wiki;
    const article = anchor && target && 'article' in target && catalog.entries.get(target.article);
    return article ? { ...target, anchor: anchorIn(article, layout.defaultLocale, anchor) } : target;
  }

  /** Outside the world, the wiki decides what may be published. */
  #at(path: string | undefined): ProseTarget | undefined {
    if (path === undefined) return undefined;
    const own = this.#byFile.get(fold(path)) ?? this.#byFile.get(fold(`${path}.md`));
    if (own) return own;
    const { resolver, layout } = this.#wiki;
    const target = resolver.places.at(path, layout.defaultLocale, 'folded');
    if (target?.kind === 'article') return { article: target.id };
    return target?.kind === 'file' && tagFor(path) !== 'a' ? { file: target.file } : undefined;
  }

  #named(name: string): ProseTarget | undefined {
    for (const kind of this.#kinds) {
      const id = this.#filesOf(kind).find(name)?.id;
      if (id !== undefined) return { entry: { kind, id } };
    }
    const file = this.#byName.get(fold(nameOf(name)));
    if (file !== undefined) return this.#at(file);
    const { resolver, layout } = this.#wiki;
    const article = resolver.article(name, layout.defaultLocale);
    return article && { article: article.id };
  }
}
