import type { Grammar, Passage } from '@waylore/runtime/search';
import { OWN_FOLDER } from '../pages/urls.ts';

export type FilterName = 'category' | 'tag';
/** The values of each filter: those that a page has, or all that there are. */
export type Filters = Readonly<Record<FilterName, readonly string[]>>;

export function allFilters(pages: readonly Filters[]): Filters {
  const values = (name: FilterName): string[] => [...new Set(pages.flatMap((filters) => filters[name]))];
  return { category: values('category'), tag: values('tag') };
}

/** What a result shows of an article. */
export interface SearchPage {
  /** Encoded, and relative to the site's base. */
  readonly url: string;
  /** None, if it is kept out of search. */
  readonly passages: readonly Passage[];
}

/** One language's search for `--offline`. A script sets it, since `file://` allows no fetch. */
export interface OfflineIndex {
  readonly grammar: Grammar;
  /** The previews of links come from these too. */
  readonly pages: readonly (SearchPage & {
    readonly title: string;
    readonly summary: string | undefined;
    readonly filters: Filters;
  })[];
}

export function offlineIndexName(locale: string): string {
  return `search-${locale}.js`;
}

/** What a reader loads first of one language's search. Its pages are numbered from 0. */
export interface SiteTerms {
  readonly grammar: Grammar;
  /** The number of pages. */
  readonly size: number;
  readonly filters: Filters;
  /** Sorted. */
  readonly terms: readonly string[];
  /** False if the rarest terms of a very large wiki are left out. */
  readonly complete: boolean;
  /** Of the files that go by the numbers of pages. It changes when those do, so no number is ever misread. */
  readonly folder: string;
}

export const SEARCH_FOLDER = `${OWN_FOLDER}search/`;

export function siteTermsPath(locale: string): string {
  return `${SEARCH_FOLDER}terms-${locale}.json`;
}

/** Thousands of tiny files are slow to write and to upload, but a reader loads a whole file for each result. */
export const PAGES_PER_FILE = 2;

/** The file with the `SearchPage` of a page. */
export function pagesFileOf(page: number): string {
  return `pages-${Math.floor(page / PAGES_PER_FILE)}.json`;
}

/**
 * What the development server answers in Pagefind's place. Asked `?term=` or `?tag=` or `?category=`, it gives the
 * pages that hold that, each as its number and a weight.
 */
export const HOLDERS_FILE = 'holders.json';
export type Holder = readonly [page: number, weight: number];

export const PAGEFIND_FOLDER = 'pagefind/';
/** The key by which Pagefind sorts pages into the order of their numbers. */
export const PAGEFIND_ORDER = 'number';
/** Pagefind stores a weight as a whole number of these steps. Few steps take one byte, and compress much sooner. */
export const PAGEFIND_WEIGHT_STEP = 1 / 24;

/** Pagefind would stem or split the terms of a language that it knows, so each has a private tag. */
export function pagefindLanguage(locale: string): string {
  return `x-${locale.toLowerCase()}`;
}

const ESCAPES: Readonly<Record<string, string>> = { 0: '11', 1: '12', '#': '13' };

/**
 * A term as Pagefind holds it. Asked for a word, it loads and finds all that begin with it, so each ends in its
 * only 0. The `#` of a name's term would split it.
 */
export function pagefindWord(term: string): string {
  return `${term.replace(/[01#]/g, (sign) => ESCAPES[sign] ?? sign)}0`;
}
