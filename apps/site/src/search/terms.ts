import { type Grammar, readNameTerm } from '@waylore/runtime/search';
import { type Filters, filtersOf, type SiteTerms } from './format.ts';

/** About 100 kB gzip, which a reader loads before a first answer. */
const MOST_TERMS = 40_000;

/** Gathers the terms of one language's pages, against which a query's words are completed and corrected. */
export class TermCounter {
  readonly grammar: Grammar;
  readonly #holders = new Map<string, { count: number }>();
  readonly #pages: { readonly filters: Filters }[] = [];

  constructor(grammar: Grammar) {
    this.grammar = grammar;
  }

  add(terms: Iterable<string>, filters: Filters): void {
    this.#pages.push({ filters });
    for (const term of terms) {
      const holders = this.#holders.get(term);
      if (holders) holders.count++;
      else this.#holders.set(term, { count: 1 });
    }
  }

  /** It has all terms of titles and aliases, and then those that most pages hold. */
  list(): SiteTerms {
    const all = [...this.#holders].sort(([, a], [, b]) => b.count - a.count).map(([term]) => term);
    const inNames = all.flatMap((term) => {
      const [word, length] = readNameTerm(term);
      return length > 0 ? [term, word] : [];
    });
    const terms = new Set(inNames);
    for (const term of all) if (terms.size < MOST_TERMS) terms.add(term);
    return {
      grammar: this.grammar,
      size: this.#pages.length,
      filters: filtersOf(this.#pages),
      terms: [...terms].sort(),
      complete: terms.size === all.length,
    };
  }
}
