import type { Passage, TermList } from '@waylore/runtime';
import { encodePosting, termsOf } from '@waylore/runtime/search';

const WEIGHT = { mention: 1, several: 2, heading: 3, title: 4 };

/** The texts of `terms.json`, and of each chunk of postings. */
export interface TermFiles {
  readonly terms: string;
  readonly postings: readonly string[];
}

function weightsIn(passages: readonly Passage[]): Map<string, number> {
  const weights = new Map<string, number>();
  for (const { text } of passages) {
    for (const term of termsOf(text)) weights.set(term, weights.has(term) ? WEIGHT.several : WEIGHT.mention);
  }
  for (const { heading } of passages) for (const term of termsOf(heading)) weights.set(term, WEIGHT.heading);
  for (const term of termsOf(passages[0]?.heading ?? '')) weights.set(term, WEIGHT.title);
  return weights;
}

/** Which articles hold each term. Sorted terms share their beginnings, so a prefix needs few chunks. */
export class TermIndex {
  readonly #postings = new Map<string, { last: number; readonly numbers: number[] }>();
  #articles = 0;

  /** Takes the articles in the order of the bundle's. */
  add(passages: readonly Passage[]): void {
    const position = this.#articles++;
    for (const [term, weight] of weightsIn(passages)) {
      const postings = this.#postings.get(term) ?? { last: 0, numbers: [] };
      if (postings.numbers.length === 0) this.#postings.set(term, postings);
      postings.numbers.push(encodePosting({ position, weight }, postings.last));
      postings.last = position;
    }
  }

  files(chunks: number): TermFiles {
    const terms = [...this.#postings.keys()].sort();
    const chunkSize = Math.ceil(terms.length / Math.max(1, chunks));
    const chunkAt = (number: number): unknown[] =>
      terms
        .slice(number * chunkSize, (number + 1) * chunkSize)
        .map((term) => this.#postings.get(term)?.numbers);
    return {
      terms: JSON.stringify({ terms, chunkSize } satisfies TermList),
      postings: Array.from({ length: chunks }, (_, number) => JSON.stringify(chunkAt(number))),
    };
  }
}
