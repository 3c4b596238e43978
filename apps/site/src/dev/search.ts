import { setImmediate as pause } from 'node:timers/promises';
import { remembered } from '@waylore/content';
import { numberIn, type Weights, weightIn } from '@waylore/runtime/search';
import type { FileSource, Files } from '../build/files.ts';
import type { SiteEdition } from '../edition/edition.ts';
import {
  type FilterName,
  HOLDERS_FILE,
  type Holder,
  SEARCH_FOLDER,
  siteTermsPath,
} from '../search/format.ts';
import { type IndexedPage, Indexer, type LanguageIndex } from '../search/indexer.ts';

/** The longest that a request waits for indexing to pause. */
const SLICE_MS = 5;

interface Served extends LanguageIndex {
  readonly files: Files;
}

function weightOf(term: number, weights: Weights): number | undefined {
  for (let index = 0; index < weights.length; index++) {
    const weighed = weights[index] ?? 0;
    if (numberIn(weighed) === term) return weightIn(weighed);
  }
  return undefined;
}

/** Search under the development server. Pagefind would index everything again after each edit, so this answers in its place. */
export class DevSearch {
  readonly #indexer = new Indexer({ remembers: true });
  readonly #indexes = new WeakMap<SiteEdition, Promise<Served>>();
  readonly #closing = new AbortController();

  /** Made on the first call. */
  indexOf(edition: SiteEdition): Promise<Served> {
    return remembered(this.#indexes, edition, () => this.#index(edition));
  }

  async file(
    editions: readonly SiteEdition[],
    path: string,
    query: URLSearchParams,
  ): Promise<FileSource | undefined> {
    const locale = path.slice(SEARCH_FOLDER.length).replace(/-\w+\/.*/, '');
    const edition = editions.find(({ locale: { code } }) => path === siteTermsPath(code) || locale === code);
    if (!edition) return undefined;
    const { files, folder, pages } = await this.indexOf(edition);
    return path === folder + HOLDERS_FILE ? JSON.stringify(this.#holders(pages, query)) : files.get(path)?.();
  }

  close(): void {
    this.#closing.abort();
  }

  async #index(edition: SiteEdition): Promise<Served> {
    const files = new Map<string, () => string>();
    let resumed = performance.now();
    const index = await this.#indexer.index(edition, async (path, make) => {
      files.set(path, make);
      if (performance.now() - resumed < SLICE_MS) return;
      await pause();
      this.#closing.signal.throwIfAborted();
      resumed = performance.now();
    });
    return { ...index, files };
  }

  #holders(pages: readonly IndexedPage[], query: URLSearchParams): Holder[] {
    const term = this.#indexer.lexicon.numbers.get(query.get('term') ?? '') ?? -1;
    const isIn = (name: FilterName, { filters }: IndexedPage): boolean =>
      filters[name].includes(query.get(name) ?? '');
    return pages.flatMap((page, number): Holder[] => {
      if (!query.has('term')) return isIn('tag', page) || isIn('category', page) ? [[number, 0]] : [];
      const weight = weightOf(term, page.weights);
      return weight ? [[number, weight]] : [];
    });
  }
}
