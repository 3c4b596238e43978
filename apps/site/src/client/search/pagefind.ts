import { MENTION, rarityOf, SATURATION, strengthOf } from '@waylore/runtime/search';
import {
  PAGEFIND_FOLDER,
  PAGEFIND_ORDER,
  PAGEFIND_WEIGHT_STEP,
  pagefindLanguage,
  pagefindWord,
} from '../../search/format.ts';
import { lang, locale, root } from '../page.ts';
import type { Holders } from './engine.ts';

/** The part of Pagefind's browser API that we use. It ships no types for it. */
interface Pagefind {
  search(query: string | null, options?: object): Promise<{ results: { id: string; score: number }[] }>;
  destroy(): Promise<void>;
}

/** Plain BM25. The weights that Pagefind was given allow for a page's length already. */
const RANKING = {
  termSaturation: SATURATION * MENTION * PAGEFIND_WEIGHT_STEP,
  pageLength: 0,
  termSimilarity: 0,
  diacriticSimilarity: 0,
};

let attempts = 0;
let running: Pagefind | undefined;

/** Pagefind, and the number of each page by its ID there. */
async function start(): Promise<{ pagefind: Pagefind; numbers: Map<string, number> }> {
  const basePath = new URL(PAGEFIND_FOLDER, root).pathname;
  // A browser remembers that a module failed to load, so a retry asks under another name.
  const retry = attempts++ > 0 ? `?${attempts}` : '';
  const { createInstance } = await import(/* @vite-ignore */ `${basePath}pagefind.js${retry}`);
  await running?.destroy();
  // It takes the language from the page, at this moment, and has no option for it.
  document.documentElement.lang = pagefindLanguage(locale);
  const pagefind: Pagefind = createInstance({ basePath, ranking: RANKING });
  document.documentElement.lang = lang;
  running = pagefind;
  const { results } = await pagefind.search(null, { sort: { [PAGEFIND_ORDER]: 'asc' } });
  return { pagefind, numbers: new Map(results.map(({ id }, number) => [id, number])) };
}

/** Starts Pagefind at once. Its holders follow once the number of pages is known. */
export function startPagefind(): (size: number) => Holders {
  const starting = start();
  // A wiki without pages has no Pagefind, and never asks it.
  starting.catch(() => undefined);

  return (size) => {
    /** Pagefind finds nothing, and says nothing, when a file of its index fails to load. */
    async function ask(
      least: number,
      ...question: Parameters<Pagefind['search']>
    ): Promise<[number, number][]> {
      const { pagefind, numbers } = await starting;
      const { results } = await pagefind.search(...question);
      if (numbers.size !== size || results.length < least)
        throw new Error('A part of the search index could not be loaded.');
      return results.map(({ id, score }) => [numbers.get(id) ?? 0, score]);
    }

    return {
      async pagesWith(term, isListed) {
        // In quotes it is never taken for a shorter word, but it gets no score.
        if (!isListed)
          return (await ask(0, `"${pagefindWord(term)}"`)).map(([page]) => [page, strengthOf(MENTION)]);
        const pages = await ask(1, pagefindWord(term));
        const most = rarityOf(pages.length, size) * (RANKING.termSaturation + 1);
        return pages.map(([page, score]) => [page, score / most]);
      },
      pagesIn: async (name, value) =>
        (await ask(1, null, { filters: { [name]: value } })).map(([page]) => page),
    };
  };
}
