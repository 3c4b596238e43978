import type { Passage } from '@waylore/runtime';
import MiniSearch, { type SearchResult } from 'minisearch';
import { type ExcerptPart, excerptOf } from './excerpt.ts';
import { MAX_TYPOS, queryFor } from './query.ts';
import { isUnspaced, termsOf, wordsOf } from './words.ts';

const MAX_WORDS = 12;
const MAX_QUERY_LENGTH = 200;
const HEADING_BOOST = 4;
const TITLE_BOOST = 2;
const PASSAGES_A_TASK = 100;

export interface Hit {
  /** The best passage of its article. */
  readonly passage: Passage;
  /** The words that matched, as the text has them but without case or accents. */
  readonly terms: readonly string[];
  readonly excerpt: readonly ExcerptPart[];
}

export interface FindOptions {
  readonly limit?: number;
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

function searchOver(index: MiniSearch<number>, passages: readonly Passage[]): Search {
  const boostDocument = (position: number): number =>
    passages[position]?.id === passages[position - 1]?.id ? 1 : TITLE_BOOST;

  /** Every word must be in the article, in any of its passages. */
  function candidates(words: readonly string[], typos: number, filter: FindOptions['filter']): Candidate[] {
    const queries = words.map((word) => queryFor(word, typos));
    const byArticle = new Map<string, Candidate>();
    for (const result of index.search({ queries: queries.map(({ query }) => query) }, { boostDocument })) {
      const passage = passages[result.id];
      if (!passage || (filter && !filter(passage))) continue;
      const known = byArticle.get(passage.id);
      if (known) known.matched.push(...result.queryTerms);
      else byArticle.set(passage.id, { passage, result, matched: result.queryTerms });
    }
    return [...byArticle.values()].filter(({ matched }) => queries.every(({ isMet }) => isMet(matched)));
  }

  return {
    find(query, { limit = 20, filter } = {}) {
      const words = [...new Set(wordsOf(query.slice(0, MAX_QUERY_LENGTH)))].slice(0, MAX_WORDS);
      let found: Candidate[] = [];
      for (let typos = 0; typos <= MAX_TYPOS && words.length > 0 && found.length === 0; typos++) {
        found = candidates(words, typos, filter);
      }
      return found.slice(0, limit).map(({ passage, result }) => {
        const terms = [...words.filter(isUnspaced), ...result.terms.filter((term) => !isUnspaced(term))];
        return { passage, terms, excerpt: excerptOf(passage.text, terms) };
      });
    },
  };
}

export function createSearch(passages: readonly Passage[]): Search {
  const index = emptyIndex(passages);
  index.addAll([...passages.keys()]);
  return searchOver(index, passages);
}

/** The same, built in short tasks so that a game keeps drawing meanwhile. */
export async function createSearchGradually(passages: readonly Passage[]): Promise<Search> {
  const index = emptyIndex(passages);
  await index.addAllAsync([...passages.keys()], { chunkSize: PASSAGES_A_TASK });
  return searchOver(index, passages);
}
