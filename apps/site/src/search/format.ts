import type { Grammar, Passage } from '@waylore/runtime/search';

export type FilterName = 'category' | 'tag';
/** The values of each filter: those that a page has, or all that there are. */
export type Filters = Readonly<Record<FilterName, readonly string[]>>;

/** What search knows of an article. */
export interface SearchPage {
  /** Like an article's `url`. */
  readonly url: string;
  readonly summary: string | undefined;
  readonly title: string;
  readonly filters: Filters;
  /** None, if it is kept out of search. */
  readonly passages: readonly Passage[];
}

export function filtersOf(pages: readonly Pick<SearchPage, 'filters'>[]): Filters {
  const values = (name: FilterName): string[] => [...new Set(pages.flatMap(({ filters }) => filters[name]))];
  return { category: values('category'), tag: values('tag') };
}

/** One language's search for `--offline`. A script sets it, since `file://` allows no fetch. */
export interface OfflineIndex {
  readonly grammar: Grammar;
  /** Here `url` is encoded and names the file. */
  readonly pages: readonly SearchPage[];
}

export function offlineIndexName(lang: string): string {
  return `search-${lang}.js`;
}

export const PAGEFIND_FOLDER = 'pagefind/';

/** What Pagefind cannot tell of one language's index. */
export interface SiteTerms {
  readonly grammar: Grammar;
  /** The number of pages. */
  readonly size: number;
  readonly filters: Filters;
  /** Sorted. */
  readonly terms: readonly string[];
  /** False if the rarest terms of a very large wiki are left out. */
  readonly complete: boolean;
}

export function siteTermsPath(lang: string): string {
  return `${PAGEFIND_FOLDER}terms-${lang}.json`;
}

/** Pagefind would stem or split the terms of a language that it knows, so each has a private tag. */
export function pagefindLanguage(lang: string): string {
  return `x-${lang.toLowerCase()}`;
}

/**
 * Terms as Pagefind holds them. Asked for a word, it loads and finds all that begin with it, so each ends in a
 * letter that no folded word has. Another such letter stands for the `#` of a name's term.
 */
export function pagefindWords(terms: readonly string[]): string {
  return `${terms.join('ø ').replaceAll('#', 'æ')}ø`;
}
