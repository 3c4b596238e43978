import { Listing } from '../files/listing.ts';
import { childOf, fold, folderOf, follow, nameOf } from '../files/paths.ts';
import { remembered } from '../maps.ts';
import type { Reference } from '../markdown/index.ts';
import { tagFor } from '../wiki/render/media.ts';
import type { Wiki } from '../wiki/wiki.ts';
import type { EntryRef, ProseTarget } from './compile.ts';
import type { FilesByKind, WorldFolder } from './folder.ts';

/** Finds what the links and embeds in a world's prose mean. A note or a draft is nothing that may be shown. */
export class ProseLinks {
  readonly #vault: WorldFolder;
  readonly #filesOf: FilesByKind;
  readonly #kinds: readonly string[];
  readonly #wiki: Wiki;
  readonly #files: Listing;
  /** By folded file. */
  readonly #entries = new Map<string, EntryRef>();
  /** The vault's files by their folded names, since Obsidian embeds by name alone. */
  readonly #byName = new Map<string, string>();

  constructor(vault: WorldFolder, filesOf: FilesByKind, kinds: readonly string[], wiki: Wiki) {
    this.#vault = vault;
    this.#filesOf = filesOf;
    this.#kinds = kinds;
    this.#wiki = wiki;
    this.#files = new Listing(wiki.project.files);
    for (const kind of kinds) {
      for (const { id, at } of filesOf(kind).files.values())
        this.#entries.set(fold(at.place.file), { kind, id });
    }
    for (const path of vault.paths)
      remembered(this.#byName, fold(nameOf(path)), () => childOf(vault.folder, path));
  }

  /** Each entry with all of its prose. */
  get bodies(): [EntryRef, string][] {
    return [...this.#entries.values()].map((entry) => [
      entry,
      this.#filesOf(entry.kind).files.get(entry.id)?.prose.whole ?? '',
    ]);
  }

  /** By its path from the file or from the vault, else by name. */
  resolve({ path }: Reference, from: EntryRef): ProseTarget | undefined {
    if (path === '') return undefined;
    const file = this.#filesOf(from.kind).files.get(from.id)?.at.place.file ?? '';
    for (const folder of [folderOf(file), this.#vault.folder]) {
      const place = follow(folder, path);
      const target = place === undefined ? undefined : this.#at(place);
      if (target) return target;
    }
    return this.#named(path);
  }

  #at(path: string): ProseTarget | undefined {
    const entry = this.#entries.get(fold(path)) ?? this.#entries.get(fold(`${path}.md`));
    if (entry) return { entry };
    const file = tagFor(path) === 'a' ? undefined : this.#files.folded(path);
    if (file !== undefined) return { file };
    const { resolver, layout } = this.#wiki;
    const page = resolver.places.at(path, layout.defaultLocale, 'folded');
    return page?.kind === 'article' ? { article: page.id } : undefined;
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
