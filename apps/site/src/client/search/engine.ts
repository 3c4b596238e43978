import type { Index } from '@waylore/runtime/search';
import type { FilterName, Filters } from '../../search/format.ts';

/** The index of the reader's language, and what the site needs besides. */
export interface Engine extends Index {
  /** The values that each filter can take. */
  readonly filters: Filters;
  pagesIn(filter: FilterName, value: string): Promise<readonly string[]>;
  /** Encoded, and relative to the site's base. */
  urlOf(page: string): Promise<string>;
}

/** Says which pages of a hosted site hold a term or pass a filter. It names each by its number. */
export interface Holders {
  /** Each with its strength. `isListed` says that some page must have the term. */
  pagesWith(term: string, isListed: boolean): Promise<(readonly [page: number, strength: number])[]>;
  pagesIn(filter: FilterName, value: string): Promise<number[]>;
}
