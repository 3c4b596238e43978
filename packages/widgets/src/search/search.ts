import type { Passage } from '@waylore/runtime';
import { isUnspaced, termsOf } from '@waylore/runtime/search';
import MiniSearch, { type Query, type SearchResult } from 'minisearch';
import { type ExcerptPart, excerptOf } from './excerpt.ts';
import { lookupsFor, MAX_TYPOS, type Spelling, wordsIn } from './query.ts';

export const MAX_HITS = 20;
const HEADING_BOOST = 4;
const TITLE_BOOST = 2;

export interface Hit {
  /** The best passage of its article. */
  readonly passage: Passage;
  /** The words that matched, as the text has them but without case or accents. */
  readonly terms: readonly string[];
  readonly excerpt: readonly ExcerptPart[];
}

export interface FindOptions {
  readonly limit?: number;
  /** Forgives just so many typos a word. */
  readonly typos?: number;
  /** A passage that fails this is neither found nor counted towards a match. */
  filter?(passage: Passage): boolean;
}

export interface Search {
  /** The articles that hold every word, best first. Typos are forgiven only where nothing matches as typed. */
  find(query: string, options?: FindOptions): Hit[];
}

interface Candidate {
  readonly passage: Passage;
  readonly result: SearchResult;
  readonly matched: string[];
}

/** The index knows a passage by its position. */
function emptyIndex(passages: readonly Passage[]): MiniSearch<number> {
  return new MiniSearch({
    fields: ['heading', 'text'],
    extractField: (position, field) =>
      field === 'id' ? position : passages[position]?.[field as 'heading' | 'text'],
    tokenize: termsOf,
    processTerm: (term) => term,
    searchOptions: { tokenize: (term) => [term], boost: { heading: HEADING_BOOST } },
  });
}

function queryOf(lookups: readonly Spelling[][]): Query {
  const anyOf = (spellings: readonly Spelling[]): Query => ({
    combineWith: 'OR',
    queries: spellings.map(({ term, ...options }) => ({ queries: [term], ...options })),
  });
  return { combineWith: 'AND', queries: lookups.map(anyOf) };
}

export function createSearch(passages: readonly Passage[]): Search {
  const index = emptyIndex(passages);
  index.addAll([...passages.keys()]);
  const boostDocument = (position: number): number =>
    passages[position]?.id === passages[position - 1]?.id ? 1 : TITLE_BOOST;

  /** Every word must be in the article, in any of its passages. */
  function candidates(words: readonly string[], typos: number, filter: FindOptions['filter']): Candidate[] {
    const lookups = words.map((word) => lookupsFor(word, typos));
    const byArticle = new Map<string, Candidate>();
    for (const result of index.search({ queries: lookups.map(queryOf) }, { boostDocument })) {
      const passage = passages[result.id];
      if (!passage || (filter && !filter(passage))) continue;
      const known = byArticle.get(passage.id);
      if (known) known.matched.push(...result.queryTerms);
      else byArticle.set(passage.id, { passage, result, matched: result.queryTerms });
    }
    return [...byArticle.values()].filter(({ matched }) =>
      lookups.flat().every((spellings) => spellings.some(({ term }) => matched.includes(term))),
    );
  }

  return {
    find(query, { limit = MAX_HITS, filter, typos: forgiven } = {}) {
      const words = wordsIn(query);
      let found: Candidate[] = [];
      for (
        let typos = forgiven ?? 0;
        typos <= (forgiven ?? MAX_TYPOS) && words.length > 0 && found.length === 0;
        typos++
      ) {
        found = candidates(words, typos, filter);
      }
      return found.slice(0, limit).map(({ passage, result }) => {
        const terms = [...words.filter(isUnspaced), ...result.terms.filter((term) => !isUnspaced(term))];
        return { passage, terms, excerpt: excerptOf(passage.text, terms) };
      });
    },
  };
}
