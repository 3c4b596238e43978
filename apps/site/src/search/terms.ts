import { type Lexicon, numberIn, readNameTerm, type Weights } from '@waylore/runtime/search';
import type { SiteTerms } from './format.ts';

/** About 100 kB gzip, which a reader loads before a first answer. */
const MOST_TERMS = 40_000;

/**
 * The terms against which a query's words are completed and corrected: all those of titles and aliases, and then
 * those that most pages hold.
 */
export function listTerms(
  lexicon: Lexicon,
  pages: readonly Weights[],
): Pick<SiteTerms, 'terms' | 'complete'> {
  const holders = new Uint32Array(lexicon.terms.length);
  for (const weights of pages) {
    for (const weighed of weights) holders[numberIn(weighed)] = (holders[numberIn(weighed)] ?? 0) + 1;
  }
  const held = lexicon.terms
    .map((term, number) => ({ term, count: holders[number] ?? 0 }))
    .filter(({ count }) => count > 0)
    .sort((a, b) => b.count - a.count || (a.term < b.term ? -1 : 1));
  const inNames = held.flatMap(({ term }) => {
    const [word, length] = readNameTerm(term);
    return length > 0 ? [term, word] : [];
  });
  const terms = new Set(inNames);
  for (const { term } of held) if (terms.size < MOST_TERMS) terms.add(term);
  return { terms: [...terms].sort(), complete: terms.size === held.length };
}
