import type { Grammar, Passage, TermList, WithheldPart } from '../articles/format.ts';
import { Dictionary } from './dictionary.ts';
import type { Index } from './source.ts';
import { MAX_WEIGHT, strengthOf, weightsOf } from './weights.ts';

/** Writes the index of a bundle or an offline site: for each term, the parts of articles that hold it. */
export class PostingsWriter {
  readonly #grammar: Grammar;
  readonly #postings = new Map<string, { last: number; readonly numbers: number[] }>();
  readonly #withheld: { readonly part: WithheldPart; readonly weights: Map<string, number> }[] = [];
  #parts = 0;

  constructor(grammar: Grammar) {
    this.#grammar = grammar;
  }

  /** Takes the articles in order. What an unlock withholds of one is a part of its own. */
  add(passages: readonly Passage[]): void {
    const keyOf = ({ gates }: Passage): string => JSON.stringify(gates ?? []);
    const [open = [], ...withheld] = [...new Set(passages.map(keyOf))].map((key) =>
      passages.filter((passage) => keyOf(passage) === key),
    );
    for (const own of withheld) {
      const part = { article: this.#parts, gates: own[0]?.gates };
      this.#withheld.push({ part, weights: weightsOf(passages, this.#grammar, own) });
    }
    this.#addPart(weightsOf(passages, this.#grammar, open));
  }

  #addPart(weights: ReadonlyMap<string, number>): void {
    const part = this.#parts++;
    for (const [term, weight] of weights) {
      const postings = this.#postings.get(term) ?? { last: 0, numbers: [] };
      if (postings.numbers.length === 0) this.#postings.set(term, postings);
      postings.numbers.push((part - postings.last) * MAX_WEIGHT + weight - 1);
      postings.last = part;
    }
  }

  /** The terms, sorted, and the postings of each. Call it once, after the last article. */
  finish(): { list: Omit<TermList, 'chunkSize'>; postings: number[][] } {
    for (const { weights } of this.#withheld) this.#addPart(weights);
    const terms = [...this.#postings.keys()].sort();
    return {
      list: { terms, grammar: this.#grammar, withheld: this.#withheld.map(({ part }) => part) },
      postings: terms.map((term) => this.#postings.get(term)?.numbers ?? []),
    };
  }
}

export interface PostingsSource {
  readonly list: Omit<TermList, 'chunkSize'>;
  /** The IDs of the articles, in the order that they were added. */
  readonly articles: readonly string[];
  postings(term: number): readonly number[] | Promise<readonly number[]>;
  passages(id: string): readonly Passage[] | Promise<readonly Passage[]>;
  /** What fails this is in the index no more than if it had never been written. */
  shows(passage: Pick<Passage, 'id' | 'gates'>): boolean;
}

/** Reads what a `PostingsWriter` wrote. Its pages are the articles' IDs. */
export function postingsIndex({ list, articles, postings, passages, shows }: PostingsSource): Index {
  const dictionary = new Dictionary(list.terms);
  return {
    dictionary,
    grammar: list.grammar,
    size: articles.length,
    async pagesWith(term) {
      const position = dictionary.positionOf(term);
      const pages = new Map<string, number>();
      let part = 0;
      for (const number of position < 0 ? [] : await postings(position)) {
        part += Math.floor(number / MAX_WEIGHT);
        const withheld = part < articles.length ? undefined : list.withheld[part - articles.length];
        const id = articles[withheld?.article ?? part];
        if (id === undefined || !shows({ id, gates: withheld?.gates })) continue;
        pages.set(id, Math.max(pages.get(id) ?? 0, strengthOf((number % MAX_WEIGHT) + 1)));
      }
      return pages;
    },
    passages: async (id) => (await passages(id)).filter(shows),
  };
}
