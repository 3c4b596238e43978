import type { Grammar, Passage } from '../articles/format.ts';
import { termsOf } from './words.ts';

/** A weight is a whole number from 1 to this. */
export const MAX_WEIGHT = 32;
/** The weight of one mention in a page of usual length. */
export const MENTION = 4;
/** The number of mentions that give half of all the strength that a term can have. BM25 calls it k1. */
export const SATURATION = 1.5;

const USUAL_TERMS = 300;
/** In mentions. */
const [HEADING, NAME] = [3, 4];

/** From 0 to 1: how much a page is about a term that it holds with this weight. */
export function strengthOf(weight: number): number {
  return weight / (weight + SATURATION * MENTION);
}

/** BM25's worth of a term that `holders` of all pages have. */
export function rarityOf(holders: number, pages: number): number {
  return Math.log(1 + (pages - holders + 0.5) / (holders + 0.5));
}

/**
 * Stands for a term in a title or alias of `length` terms. With these in the index, a search knows which names
 * it has matched whole without loading any.
 */
function nameTerm(term: string, length: number): string {
  return `${term}#${length}`;
}

/** The term and the length that `nameTerm` was given. Any other term has a length of 0. */
export function readNameTerm(text: string): [term: string, length: number] {
  const [term = '', length = 0] = text.split('#');
  return [term, Number(length)];
}

function nameTermsOf(name: string, { functionWords }: Grammar): string[] {
  const all = [...new Set(termsOf(name))];
  const telling = all.filter((term) => !functionWords.includes(term));
  return (telling.length > 0 ? telling : all).map((term, _, { length }) => nameTerm(term, length));
}

/** The title and the aliases of the article that opens with this passage. */
export function namesOf(opening: Passage | undefined): string[] {
  return opening ? [opening.heading, ...(opening.aliases ?? [])] : [];
}

/**
 * What every index holds of an article: its terms, with their weights. `part` may be only some of its passages,
 * and has the names if it has the first.
 */
export function weightsOf(
  passages: readonly Passage[],
  grammar: Grammar,
  part = passages,
): Map<string, number> {
  const [opening] = passages;
  const weights = new Map<string, number>();
  function count(terms: readonly string[], mentions: number): void {
    for (const term of terms) weights.set(term, (weights.get(term) ?? 0) + mentions);
  }

  for (const { text } of part) count(termsOf(text), 1);
  const length = 0.5 + (0.5 * weights.size) / USUAL_TERMS;
  for (const { heading, tags = [] } of part) count(termsOf([heading, ...tags].join('\n')), HEADING * length);
  for (const name of part[0] === opening ? namesOf(opening) : []) {
    count([...termsOf(name), ...nameTermsOf(name, grammar)], NAME * length);
  }
  weights.forEach((mentions, term) => {
    const even = 2 * Math.ceil(Math.min((mentions * MENTION) / length, MAX_WEIGHT) / 2);
    // So an untranslated page comes just after its equal in the reader's language.
    weights.set(term, opening?.fallback ? even - 1 : even);
  });
  return weights;
}
