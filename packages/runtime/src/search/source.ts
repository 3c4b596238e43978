import type { Grammar, Passage } from '../articles/format.ts';
import type { Dictionary } from './dictionary.ts';

/** Where a search finds pages. It holds only what the reader may see, and names a page by any text it likes. */
export interface Index {
  readonly dictionary: Dictionary;
  readonly grammar: Grammar;
  /** The number of pages. */
  readonly size: number;
  /** The pages that hold just this term, each with its strength, from 0 to 1. */
  pagesWith(term: string): Promise<ReadonlyMap<string, number>>;
  passages(page: string): Promise<readonly Passage[]>;
}
