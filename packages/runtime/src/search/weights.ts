import type { Grammar, Passage } from '../articles/format.ts';
import { termsOf } from './words.ts';

/** A weight is a whole number from 1 to this. */
export const MAX_WEIGHT = 32;
/** The weight of one mention in a page of usual length. */
export const MENTION = 4;
/** The number of mentions that give half of all the strength that a term can have. BM25 calls it k1. */
export const SATURATION = 1.5;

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

export function nameTermsOf(name: string, { functionWords }: Grammar): string[] {
  const all = [...new Set(termsOf(name))];
  const telling = all.filter((term) => !functionWords.includes(term));
  return (telling.length > 0 ? telling : all).map((term, _, { length }) => nameTerm(term, length));
}

/** The title and the aliases of the article that opens with this passage. */
export function namesOf(opening: Passage | undefined): string[] {
  return opening ? [opening.heading, ...(opening.aliases ?? [])] : [];
}

/** An article's terms, each as one number: that of the term, with its weight. */
export type Weights = Uint32Array;

/** Puts a weight and any other whole number into one. */
export function withWeight(number: number, weight: number): number {
  return number * MAX_WEIGHT + weight - 1;
}

export function numberIn(weighed: number): number {
  return Math.floor(weighed / MAX_WEIGHT);
}

export function weightIn(weighed: number): number {
  return (weighed % MAX_WEIGHT) + 1;
}
