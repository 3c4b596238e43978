import type { Content, Passage } from '@waylore/runtime';
import { decodePostings } from '@waylore/runtime/search';
import SearchableMap from 'minisearch/SearchableMap';
import { lookupsFor, MAX_TYPOS, type Spelling, wordsIn } from './query.ts';
import { createSearch, type Hit, MAX_HITS } from './search.ts';

/** How much less a longer or a misspelt term counts than the one that was typed. */
const INEXACT = 0.4;

type Shows = (passage: Pick<Passage, 'id' | 'gates'>) => boolean;
type Scores = Map<number, number>;

/** Each term of a bundle, with its position in the list. */
const dictionaries = new WeakMap<Content, SearchableMap<number>>();

async function dictionaryOf(content: Content): Promise<SearchableMap<number>> {
  const { terms } = await content.terms();
  const dictionary =
    dictionaries.get(content) ??
    SearchableMap.from(terms.map((term, position): [string, number] => [term, position]));
  dictionaries.set(content, dictionary);
  return dictionary;
}

/** The positions of the terms that a spelling stands for, each with how well it fits. */
function termsFor({ term, prefix, fuzzy }: Spelling, dictionary: SearchableMap<number>): [number, number][] {
  const longer = prefix ? [...dictionary.atPrefix(term).values()] : [];
  const near = [...dictionary.fuzzyGet(term, fuzzy).values()].map(([position]) => position);
  const exact = dictionary.get(term);
  return [...longer, ...near].map((position) => [position, position === exact ? 1 : INEXACT]);
}

/** The articles that hold any of these spellings, by position. A rare term counts for more. */
async function scoresFor(spellings: readonly Spelling[], content: Content): Promise<Scores> {
  const dictionary = await dictionaryOf(content);
  const fits = new Map(spellings.flatMap((spelling) => termsFor(spelling, dictionary)));
  const lists = await Promise.all(
    [...fits].map(async ([term, fit]) => ({ fit, postings: decodePostings(await content.postings(term)) })),
  );
  const scores: Scores = new Map();
  for (const { fit, postings } of lists) {
    const rarity = Math.log(1 + content.index.articles.length / postings.length);
    for (const { position, weight } of postings) {
      scores.set(position, Math.max(scores.get(position) ?? 0, fit * rarity * weight ** 2));
    }
  }
  return scores;
}

/** The IDs of the articles that hold every word somewhere, the likeliest first. */
async function candidatesFor(query: string, typos: number, content: Content): Promise<string[]> {
  const lookups = wordsIn(query).flatMap((word) => lookupsFor(word, typos));
  const all = await Promise.all(lookups.map((spellings) => scoresFor(spellings, content)));
  return [...(all[0]?.keys() ?? [])]
    .filter((position) => all.every((scores) => scores.has(position)))
    .map((position) => ({
      position,
      score: all.reduce((sum, scores) => sum + (scores.get(position) ?? 0), 0),
    }))
    .sort((a, b) => b.score - a.score)
    .flatMap(({ position }) => content.index.articles[position] ?? []);
}

/**
 * Searches a bundle, loading only the postings of the query's terms and the passages of the best articles.
 * Postings know nothing of unlocks, so they only choose what to read: a hit is found in text that `shows`.
 */
export async function searchBundle(content: Content, query: string, shows: Shows): Promise<Hit[]> {
  const hits: Hit[] = [];
  for (let typos = 0; typos <= MAX_TYPOS && hits.length === 0; typos++) {
    const candidates = (await candidatesFor(query, typos, content)).filter((id) => shows({ id }));
    while (candidates.length > 0 && hits.length < MAX_HITS) {
      const passages = await Promise.all(candidates.splice(0, MAX_HITS - hits.length).map(content.passages));
      hits.push(...createSearch(passages.flat().filter(shows)).find(query, { typos }));
    }
  }
  return hits;
}
