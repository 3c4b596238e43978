import type { Listing } from '../../files/listing.ts';
import { between, childOf, fold, folderOf, isMarkdown, isMdx, stemOf } from '../../files/paths.ts';
import { groupBy, once, patched } from '../../maps.ts';
import { findAnchor, unicodeSlug } from '../../markdown/anchors.ts';
import { type Catalog, type CatalogEntry, versionOf } from '../identify/catalog.ts';
import type { Folder, Folders } from '../identify/folders.ts';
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

interface Indexes extends Record<Spelling, () => ReadonlyMap<string, readonly Pick<WikiPage, 'file'>[]>> {
  foldedFolders(): ReadonlyMap<string, string>;
}

function indexesOf({ pages, folders }: PlacesInput): Indexes {
  return {
    exact: once(() => groupBy(pages, ({ path }) => stemOf(path))),
    folded: once(() => groupBy(pages, ({ path }) => fold(stemOf(path)))),
    foldedFolders: once(() => new Map([...folders.keys()].map((each) => [fold(each), each]))),
  };
}

/** Tells what stands at a path of the project, for the readers of a language. */
export class Places {
  readonly #input: PlacesInput;
  readonly #byFile: ReadonlyMap<string, WikiPage>;
  /** These hold paths alone, so an edit leaves them true. Most wikis spell every link exactly, and fold none. */
  readonly #indexes: Indexes;

  constructor(input: PlacesInput, earlier?: Places, edited: ReadonlyMap<string, WikiPage> = new Map()) {
    this.#input = input;
    this.#byFile = earlier
      ? patched(earlier.#byFile, edited)
      : new Map(input.pages.map((page) => [page.file, page]));
    this.#indexes = earlier ? earlier.#indexes : indexesOf(input);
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
    if (folder) return this.#indexOf(folder);
    return pages[0] && { kind: 'private', file: pages[0].file };
  }

  #pagesAt(stem: string, spelling: Spelling): readonly WikiPage[] {
    const pages = this.#indexes[spelling]().get(spelling === 'exact' ? stem : fold(stem)) ?? [];
    return pages.flatMap(({ file }) => this.pageIn(file) ?? []);
  }

  #indexOf({ id, index }: Folder): ArticleTarget {
    return { kind: 'article', id, page: index && this.pageIn(index.original.file) };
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
    if (path !== undefined && spelling === 'folded') path = this.#indexes.foldedFolders().get(fold(path));
    const folder = path === undefined ? undefined : folders.get(path);
    return folder && this.#indexOf(folder);
  }
}

/** A generated index has no page. In a target that has been kept, the page may have been edited since. */
export interface ArticleTarget {
  readonly kind: 'article';
  readonly id: string;
  readonly page?: WikiPage;
}

/** `private` is what is not published: `Privacy` has the reason. */
interface FileTarget {
  readonly kind: 'file' | 'private';
  readonly file: string;
}

export type Target = ArticleTarget | FileTarget;

export function fileOf(target: Target): string | undefined {
  return target.kind === 'article' ? target.page?.file : target.file;
}

/** Encodes only what would end or change a link, so that letters of any script stay readable. */
export function escapeDestination(text: string): string {
  return text.replace(/[\s%#?()<>"'|\\:[\]]|&(?=#?\w+;)/g, (character) =>
    /[()']/.test(character) ? `%${character.charCodeAt(0).toString(16)}` : encodeURIComponent(character),
  );
}

/** The canonical way from a page to a target: a file link. Undefined for a generated index. */
export function destinationOf(from: WikiPage, target: Target, anchor?: string): string | undefined {
  const file = fileOf(target);
  if (file === undefined) return undefined;
  const fragment = anchor ? `#${escapeDestination(readableAnchor(target, anchor))}` : '';
  if (file === from.file && fragment) return fragment;
  // Between `page.de.md` files a link names `page.md`, as the `i18n` plugin of MkDocs expects.
  const shared = target.kind === 'article' && target.page && childOf(target.page.root, target.page.path);
  const path = shared && folderOf(shared) === folderOf(file) ? shared : file;
  return escapeDestination(between(folderOf(from.file), path)) + fragment;
}

/** The ID that an anchor leads to. Where Zensical's has lost a heading's letters, the one that keeps them. */
function readableAnchor(target: Target, anchor: string): string {
  const facts = target.kind === 'article' ? target.page?.facts : undefined;
  const id = facts && findAnchor(facts, anchor);
  const heading = [facts?.opening, ...(facts?.headings ?? [])].find((each) => each && each.id === id);
  if (!facts || !heading || heading.explicit || !/(?![a-z])\p{L}/iu.test(heading.text)) return id ?? anchor;
  const slug = unicodeSlug(heading.text);
  return findAnchor(facts, slug) === id ? slug : heading.id;
}

/**
 * The ID that an anchor has in one language's version of an article. An anchor in another language's
 * words leads to the heading at the same place, provided that both versions have as many.
 */
export function anchorIn(entry: CatalogEntry, locale: string, anchor: string): string | undefined {
  const { file, facts } = versionOf(entry, locale);
  const id = isMdx(file) ? anchor : findAnchor(facts, anchor);
  if (id !== undefined) return id;
  for (const { facts: other } of entry.versions.values()) {
    if (other === facts || other.headings.length !== facts.headings.length) continue;
    const found = findAnchor(other, anchor);
    const position = other.headings.findIndex((heading) => heading.id === found);
    if (position >= 0) return facts.headings[position]?.id;
  }
  // The translation borrows a section that it lacks.
  const found = findAnchor(entry.original.facts, anchor);
  const isBorrowed = (section: string): boolean => facts.headings.every((each) => each.id !== section);
  return entry.original.facts.headings.find((each) => each.id === found && each.sections.some(isBorrowed))
    ?.id;
}
