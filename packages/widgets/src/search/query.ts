import type { Query } from 'minisearch';
import { isUnspaced, pairsOf } from './words.ts';

/** The shortest word that is forgiven no typo, one, and two. */
const SHORTEST_BY_TYPOS = [0, 3, 6];
export const MAX_TYPOS = SHORTEST_BY_TYPOS.length - 1;

/** One word that the player typed. */
export interface WordQuery {
  readonly query: Query;
  /** Whether these of the query's terms amount to the word. */
  isMet(matched: readonly string[]): boolean;
}

/** The word with each pair of neighbours swapped: one slip of the fingers, though it is two edits. */
function swapsOf(word: string): string[] {
  const letters = [...word];
  return letters
    .slice(1)
    .map((next, index) => letters.toSpliced(index, 2, next, letters[index] ?? '').join(''));
}

function unspacedQuery(run: string): WordQuery {
  const pairs = pairsOf(run);
  const terms = pairs.length > 1 ? pairs.slice(0, -1) : pairs;
  return {
    query: { queries: terms, combineWith: 'AND', prefix: true },
    isMet: (matched) => terms.every((term) => matched.includes(term)),
  };
}

export function queryFor(word: string, typos: number): WordQuery {
  if (isUnspaced(word)) return unspacedQuery(word);
  const forgiven = /\d/.test(word)
    ? 0
    : SHORTEST_BY_TYPOS.findLastIndex((shortest) => word.length >= shortest);
  const fuzzy = Math.min(typos, forgiven);
  const swaps = fuzzy > 0 ? swapsOf(word) : [];
  return {
    query: { queries: [{ queries: [word], prefix: word.length > 1, fuzzy }, ...swaps] },
    isMet: (matched) => matched.some((term) => term === word || swaps.includes(term)),
  };
}
