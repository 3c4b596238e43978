import type { Listing } from '../../files/listing.ts';
import { childOf, fold, isMarkdown, stemOf } from '../../files/paths.ts';
import { append } from '../../maps.ts';
import type { Catalog } from '../identify/catalog.ts';
import type { Folders } from '../identify/folders.ts';
import type { Layout } from '../identify/layout.ts';
import type { WikiPage } from '../identify/pages.ts';
import type { Privacy } from '../identify/privacy.ts';

export type Spelling = 'exact' | 'folded';

export interface PlacesInput {
  readonly layout: Layout;
  readonly files: Listing;
  readonly privacy: Privacy;
  /** The private ones too. */
  readonly pages: readonly WikiPage[];
  readonly catalog: Catalog;
  readonly folders: Folders;
}

/** Tells what stands at a path of the project, for the readers of a language. */
export class Places {
  readonly #input: PlacesInput;
  readonly #byFile = new Map<string, WikiPage>();
  readonly #byStem = new Map<string, WikiPage[]>();
  /** Most wikis spell every link exactly, and never need this. */
  #byFoldedStem: Map<string, WikiPage[]> | undefined;
  #foldedFolders: Map<string, string> | undefined;

  constructor(input: PlacesInput) {
    this.#input = input;
    for (const page of input.pages) {
      this.#byFile.set(page.file, page);
      append(this.#byStem, stemOf(page.path), page);
    }
  }

  /** A file, a page with or without its extension, or a folder. */
  at(path: string, locale: string, spelling: Spelling): Target | undefined {
    if (isMarkdown(path)) {
      const page = this.#page(path, locale, spelling);
      const other = page ? undefined : this.#file(path, locale, spelling);
      return other === undefined ? page : { kind: 'private', file: other };
    }
    const file = this.#file(path, locale, spelling);
    if (file !== undefined) return { kind: this.#input.privacy.reasonFor(file) ? 'private' : 'file', file };
    const stem = path.replace(/\.html$/i, '');
    const folder = stem.replace(/(?:^|\/)index$/, '');
    return (
      this.#page(`${stem}.md`, locale, spelling) ??
      this.#page(childOf(folder, 'index.md'), locale, spelling) ??
      this.#folder(folder, spelling)
    );
  }

  /** The page that a file holds, published or not. */
  pageIn(file: string): WikiPage | undefined {
    return this.#byFile.get(file);
  }

  /** The page or other file that is known to be at a path. */
  ofFile(file: string, locale: string): Target {
    return this.at(file, locale, 'exact') ?? { kind: 'private', file };
  }

  #page(file: string, locale: string, spelling: Spelling): Target | undefined {
    const { layout, catalog, folders } = this.#input;
    const named = this.#byFile.get(file);
    const entry = named && catalog.entryOf.get(named);
    if (entry) return { kind: 'article', id: entry.id, page: named };

    const location = layout.locate(file);
    if (location === undefined) return undefined;
    const pages = this.#pagesAt(stemOf(location.path), spelling);
    const published = pages.filter((page) => catalog.entryOf.has(page));
    const page = published.find((each) => each.locale === locale) ?? published[0];
    const id = page && catalog.entryOf.get(page)?.id;
    if (id !== undefined) return { kind: 'article', id, page };
    const folder =
      /(?:^|\/)index\.md$/.test(location.path) && folders.get(location.path.slice(0, -'/index.md'.length));
    if (folder) return { kind: 'article', id: folder.id, page: folder.index?.original };
    return pages[0] && { kind: 'private', file: pages[0].file };
  }

  #pagesAt(stem: string, spelling: Spelling): readonly WikiPage[] {
    if (spelling === 'exact') return this.#byStem.get(stem) ?? [];
    if (!this.#byFoldedStem) {
      this.#byFoldedStem = new Map();
      for (const page of this.#input.pages) append(this.#byFoldedStem, fold(stemOf(page.path)), page);
    }
    return this.#byFoldedStem.get(fold(stem)) ?? [];
  }

  #file(path: string, locale: string, spelling: Spelling): string | undefined {
    const { layout, files } = this.#input;
    const location = layout.locate(path);
    const variants = location
      ? layout.variants(location, location.marked ? location.locale : locale)
      : [path];
    for (const variant of variants) {
      const file = files[spelling](variant);
      if (file !== undefined) return file;
    }
    return undefined;
  }

  #folder(typed: string, spelling: Spelling): Target | undefined {
    const { layout, folders } = this.#input;
    let path = layout.locate(typed)?.path;
    if (path !== undefined && spelling === 'folded') {
      this.#foldedFolders ??= new Map([...folders.keys()].map((each) => [fold(each), each]));
      path = this.#foldedFolders.get(fold(path));
    }
    const folder = path === undefined ? undefined : folders.get(path);
    return folder && { kind: 'article', id: folder.id, page: folder.index?.original };
  }
}

/** A generated index has no page. */
export interface ArticleTarget {
  readonly kind: 'article';
  readonly id: string;
  readonly page?: WikiPage;
}

/** `private` is what is not published: `Privacy` has the reason. */
export interface FileTarget {
  readonly kind: 'file' | 'private';
  readonly file: string;
}

export type Target = ArticleTarget | FileTarget;

export function fileOf(target: Target): string | undefined {
  return target.kind === 'article' ? target.page?.file : target.file;
}
