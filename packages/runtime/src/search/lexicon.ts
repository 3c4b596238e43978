import type { Grammar, Passage } from '../articles/format.ts';
import { MAX_WEIGHT, MENTION, namesOf, nameTermsOf, type Weights, withWeight } from './weights.ts';
import { termsOf } from './words.ts';

const USUAL_TERMS = 300;
/** In mentions. */
const [HEADING, NAME] = [3, 4];
const HASH_BITS = 18;

/** In lower-case text: a digit, a letter, or anything beyond ASCII. No term reaches past a run of these. */
function mayBeInTerm(code: number): boolean {
  return (code >= 0x61 && code <= 0x7a) || (code >= 0x30 && code <= 0x39) || code >= 0x80;
}

function standsAt(text: string, start: number, end: number, term: string): boolean {
  let same = 0;
  while (same < term.length && term.charCodeAt(same) === text.charCodeAt(start + same)) same++;
  return same === term.length && start + same === end;
}

/** Numbers the terms of the articles that it weighs, so that an index is made without looking any up again. */
export class Lexicon {
  /** By number. */
  readonly terms: string[] = [];
  readonly numbers = new Map<string, number>();
  /** By a hash of its letters, the number of a term. Most words are found here, with no string made for them. */
  readonly #recent = new Int32Array(2 ** HASH_BITS).fill(-1);
  /** Of the article that is being weighed: its terms, and by number how often it has each. */
  #held: number[] = [];
  readonly #mentions: number[] = [];

  /**
   * What every index holds of an article. `part` may be only some of its passages, and has the names if it has
   * the first.
   */
  weigh(passages: readonly Passage[], grammar: Grammar, part = passages): Weights {
    const [opening] = passages;
    this.#held = [];
    for (const { text } of part) this.#read(text, 1);
    const length = 0.5 + (0.5 * this.#held.length) / USUAL_TERMS;
    for (const { heading, tags = [] } of part) this.#read([heading, ...tags].join('\n'), HEADING * length);
    for (const name of part[0] === opening ? namesOf(opening) : []) {
      this.#read(name, NAME * length);
      for (const term of nameTermsOf(name, grammar)) this.#count(this.#numberOf(term), NAME * length);
    }

    return new Uint32Array(this.#held).map((number) => {
      const mentions = this.#mentions[number] ?? 0;
      this.#mentions[number] = 0;
      const even = 2 * Math.ceil(Math.min((mentions * MENTION) / length, MAX_WEIGHT) / 2);
      // So an untranslated page comes just after its equal in the reader's language.
      return withWeight(number, opening?.fallback ? even - 1 : even);
    });
  }

  #read(typed: string, mentions: number): void {
    const text = typed.toLowerCase();
    let [start, hash] = [0, 0];
    for (let end = 0; end <= text.length; end++) {
      const code = end < text.length ? text.charCodeAt(end) : 0;
      if (mayBeInTerm(code)) {
        hash = Math.imul(hash ^ code, 0x2c9277b5);
        continue;
      }
      if (end > start) this.#readRun(text, start, end, hash >>> (32 - HASH_BITS), mentions);
      start = end + 1;
      hash = 0;
    }
  }

  #readRun(text: string, start: number, end: number, hash: number, mentions: number): void {
    const number = this.#recent[hash] ?? -1;
    if (number >= 0 && standsAt(text, start, end, this.terms[number] ?? '')) {
      this.#count(number, mentions);
      return;
    }
    const run = text.slice(start, end);
    const terms = termsOf(run);
    for (const term of terms) this.#count(this.#numberOf(term), mentions);
    if (terms.length === 1 && terms[0] === run) this.#recent[hash] = this.#numberOf(run);
  }

  #numberOf(term: string): number {
    const number = this.numbers.get(term) ?? this.terms.push(term) - 1;
    this.numbers.set(term, number);
    return number;
  }

  #count(number: number, mentions: number): void {
    const before = this.#mentions[number] ?? 0;
    if (before === 0) this.#held.push(number);
    this.#mentions[number] = before + mentions;
  }
}
