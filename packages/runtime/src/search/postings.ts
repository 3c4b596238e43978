import type { Grammar, Passage, TermList, WithheldPart } from '../articles/format.ts';
import { Dictionary } from './dictionary.ts';
import { Lexicon } from './lexicon.ts';
import type { Index } from './source.ts';
import { numberIn, strengthOf, type Weights, weightIn, withWeight } from './weights.ts';

/** Writes the index of a bundle or an offline site: for each term, the parts of articles that hold it. */
export class PostingsWriter {
  readonly #grammar: Grammar;
  readonly #lexicon = new Lexicon();
  /** By the number of a term. */
  readonly #postings = new Map<number, { last: number; readonly numbers: number[] }>();
  readonly #withheld: { readonly part: WithheldPart; readonly weights: Weights }[] = [];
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
      this.#withheld.push({ part, weights: this.#lexicon.weigh(passages, this.#grammar, own) });
    }
    this.#addPart(this.#lexicon.weigh(passages, this.#grammar, open));
  }

  #addPart(weights: Weights): void {
    const part = this.#parts++;
    for (const weighed of weights) {
      const term = numberIn(weighed);
      const postings = this.#postings.get(term) ?? { last: 0, numbers: [] };
      if (postings.numbers.length === 0) this.#postings.set(term, postings);
      postings.numbers.push(withWeight(part - postings.last, weightIn(weighed)));
      postings.last = part;
    }
  }

  /** The terms, sorted, and the postings of each. Call it once, after the last article. */
  finish(): { list: Omit<TermList, 'chunkSize'>; postings: number[][] } {
    for (const { weights } of this.#withheld) this.#addPart(weights);
    const { numbers } = this.#lexicon;
    const terms = [...numbers.keys()].sort();
    return {
      list: { terms, grammar: this.#grammar, withheld: this.#withheld.map(({ part }) => part) },
      postings: terms.map((term) => this.#postings.get(numbers.get(term) ?? -1)?.numbers ?? []),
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
        part += numberIn(number);
        const withheld = part < articles.length ? undefined : list.withheld[part - articles.length];
        const id = articles[withheld?.article ?? part];
        if (id === undefined || !shows({ id, gates: withheld?.gates })) continue;
        pages.set(id, Math.max(pages.get(id) ?? 0, strengthOf(weightIn(number))));
      }
      return pages;
    },
    passages: async (id) => (await passages(id)).filter(shows),
  };
}
