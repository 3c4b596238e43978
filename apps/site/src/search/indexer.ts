import { type Article, digestOf, encodePath } from '@waylore/content';
import { type Grammar, Lexicon, type Passage, type Weights } from '@waylore/runtime/search';
import { treesOf } from '../articles/page.ts';
import type { SiteEdition } from '../edition/edition.ts';
import {
  allFilters,
  type Filters,
  PAGES_PER_FILE,
  pagesFileOf,
  SEARCH_FOLDER,
  type SearchPage,
  type SiteTerms,
  siteTermsPath,
} from './format.ts';
import { filtersOf, grammarIn, openPassagesOf } from './pages.ts';
import { listTerms } from './terms.ts';

export interface IndexedPage {
  readonly url: string;
  readonly filters: Filters;
  readonly weights: Weights;
}

export interface LanguageIndex {
  readonly locale: string;
  /** By number. */
  readonly pages: readonly IndexedPage[];
  /** As in `SiteTerms`. */
  readonly folder: string;
}

/** Takes a file of the site's search as soon as it can be made. So many of the language's articles are read by then. */
export type OnFile = (path: string, make: () => string, done: number, total: number) => unknown;

interface Read {
  readonly passages: readonly Passage[];
  readonly weights: Weights;
}

/** Makes a site's search, but for the part that says which pages hold a term. */
export class Indexer {
  readonly lexicon = new Lexicon();
  readonly #known: WeakMap<Article, Read> | undefined;

  /** With `remembers`, it reads after an edit only the articles that have changed. */
  constructor({ remembers = false } = {}) {
    this.#known = remembers ? new WeakMap() : undefined;
  }

  async index(edition: SiteEdition, onFile: OnFile): Promise<LanguageIndex> {
    const locale = edition.locale.code;
    const grammar = grammarIn(edition);
    const articles = [...edition.articles.values()].filter(
      ({ kind, searchable }) => searchable && kind !== 'index',
    );
    const folder = `${SEARCH_FOLDER}${locale}-${digestOf(articles.map(({ url }) => url).join('\n')).slice(0, 8)}/`;
    const pages: IndexedPage[] = [];
    for (let first = 0; first < articles.length; first += PAGES_PER_FILE) {
      const shown: SearchPage[] = [];
      for (const article of articles.slice(first, first + PAGES_PER_FILE)) {
        const { passages, weights } =
          this.#known?.get(article) ?? (await this.#read(article, edition, grammar));
        shown.push({ url: encodePath(article.url), passages });
        pages.push({ url: article.url, filters: filtersOf(article, edition), weights });
      }
      await onFile(folder + pagesFileOf(first), () => JSON.stringify(shown), pages.length, articles.length);
    }

    const terms: SiteTerms = {
      grammar,
      size: pages.length,
      filters: allFilters(pages.map(({ filters }) => filters)),
      ...listTerms(
        this.lexicon,
        pages.map(({ weights }) => weights),
      ),
      folder,
    };
    await onFile(siteTermsPath(locale), () => JSON.stringify(terms), pages.length, articles.length);
    return { locale, pages, folder };
  }

  async #read(article: Article, edition: SiteEdition, grammar: Grammar): Promise<Read> {
    const passages = openPassagesOf(article, (await treesOf(article, edition)).open);
    const read = { passages, weights: this.lexicon.weigh(passages, grammar) };
    // The body of an `.mdx` page changes with what it imports, of which its article knows nothing.
    if (article.kind !== 'mdx') this.#known?.set(article, read);
    return read;
  }
}
