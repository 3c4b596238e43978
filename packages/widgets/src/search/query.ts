import { isUnspaced, pairsOf, wordsOf } from '@waylore/runtime/search';

const MAX_WORDS = 12;
const MAX_QUERY_LENGTH = 200;
/** The shortest word that is forgiven no typo, one, and two. */
const SHORTEST_BY_TYPOS = [0, 3, 6];
export const MAX_TYPOS = SHORTEST_BY_TYPOS.length - 1;

/** One way in which the text may have what was typed. */
export interface Spelling {
  readonly term: string;
  readonly prefix: boolean;
  /** The edits that it may be away. */
  readonly fuzzy: number;
}

export function wordsIn(query: string): string[] {
  return [...new Set(wordsOf(query.slice(0, MAX_QUERY_LENGTH)))].slice(0, MAX_WORDS);
}

/** The word with each pair of neighbours swapped: one slip of the fingers, though it is two edits. */
function swapsOf(word: string): string[] {
  const letters = [...word];
  return letters
    .slice(1)
    .map((next, index) => letters.toSpliced(index, 2, next, letters[index] ?? '').join(''));
}

/** What a text needs in order to hold a word: one spelling of each list. */
export function lookupsFor(word: string, typos: number): Spelling[][] {
  if (isUnspaced(word)) {
    const pairs = pairsOf(word);
    return (pairs.length > 1 ? pairs.slice(0, -1) : pairs).map((term) => [{ term, prefix: true, fuzzy: 0 }]);
  }
  const forgiven = /\d/.test(word)
    ? 0
    : SHORTEST_BY_TYPOS.findLastIndex((shortest) => word.length >= shortest);
  const fuzzy = Math.min(typos, forgiven);
  const swaps = (fuzzy > 0 ? swapsOf(word) : []).map((term) => ({ term, prefix: false, fuzzy: 0 }));
  return [[{ term: word, prefix: word.length > 1, fuzzy }, ...swaps]];
}
