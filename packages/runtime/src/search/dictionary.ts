import { readNameTerm } from './weights.ts';

/** Whether at most `typos` letters were added, dropped, changed or swapped, from these two places on. */
function isWithin(typos: number, typed: string, meant: string, from = 0, to = 0): boolean {
  let [i, j] = [from, to];
  while (i < typed.length && typed[i] === meant[j]) {
    i++;
    j++;
  }
  const [typedLeft, meantLeft] = [typed.length - i, meant.length - j];
  if (Math.abs(typedLeft - meantLeft) > typos) return false;
  if (typedLeft === 0 || meantLeft === 0) return true;
  if (typos === 0) return false;
  const swapped = typed[i] === meant[j + 1] && typed[i + 1] === meant[j];
  return (
    isWithin(typos - 1, typed, meant, i + 1, j + 1) ||
    isWithin(typos - 1, typed, meant, i + 1, j) ||
    isWithin(typos - 1, typed, meant, i, j + 1) ||
    (swapped && isWithin(typos - 1, typed, meant, i + 2, j + 2))
  );
}

/** The terms of an index. Some may be only in withheld text, so none is shown until the index has a page for it. */
export class Dictionary {
  readonly #terms: readonly string[];

  /** `terms` are sorted. */
  constructor(terms: readonly string[]) {
    this.#terms = terms;
  }

  #firstFrom(text: string): number {
    let [low, high] = [0, this.#terms.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((this.#terms[middle] ?? '') < text) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  #startingWith(start: string): string[] {
    return this.#terms.slice(this.#firstFrom(start), this.#firstFrom(`${start}\uffff`));
  }

  /** Leaves out the terms of names, and puts the words that names hold first, then the shortest. */
  likeliestFirst(terms: readonly string[]): string[] {
    return terms
      .filter((term) => readNameTerm(term)[1] === 0)
      .map((term) => ({ term, other: Number(!this.isInName(term)) }))
      .sort((a, b) => a.other - b.other || a.term.length - b.term.length)
      .map(({ term }) => term);
  }

  /** It is -1 for a term that the index lacks. */
  positionOf(term: string): number {
    const position = this.#firstFrom(term);
    return this.#terms[position] === term ? position : -1;
  }

  has(term: string): boolean {
    return this.positionOf(term) >= 0;
  }

  /** One for each length of the titles and aliases that hold a term. */
  nameTerms(term: string): string[] {
    return this.#startingWith(`${term}#`);
  }

  isInName(term: string): boolean {
    return this.nameTerms(term).length > 0;
  }

  completions(start: string): string[] {
    return this.likeliestFirst(this.#startingWith(start).filter((term) => term !== start));
  }

  /** The terms within so many slips of the fingers. */
  near(word: string, typos: number): string[] {
    return this.matching(
      (term) => Math.abs(term.length - word.length) <= typos && isWithin(typos, word, term),
    );
  }

  /** The terms whose beginning is within one. */
  nearCompletions(start: string): string[] {
    return this.matching(
      (term) => term.length > start.length && isWithin(1, start, term.slice(0, start.length)),
    );
  }

  matching(test: (term: string) => boolean): string[] {
    return this.likeliestFirst(this.#terms.filter(test));
  }
}
