import { Dictionary, MENTION, rarityOf, SATURATION, strengthOf } from '@waylore/runtime/search';
import {
  PAGEFIND_FOLDER,
  pagefindLanguage,
  pagefindWords,
  type SiteTerms,
  siteTermsPath,
} from '../../search/format.ts';
import { locale, root } from '../page.ts';
import type { Engine } from './engine.ts';

/** The part of Pagefind's browser API that we use. It ships no types for it. */
interface Pagefind {
  search(query: string | null, options?: { filters: object }): Promise<{ results: Result[] }>;
  destroy(): Promise<void>;
}

interface Result {
  readonly id: string;
  readonly score: number;
  data(): Promise<Fragment>;
}

interface Fragment {
  readonly raw_url: string;
  readonly anchors: readonly [{ readonly title: string }];
}

/** Plain BM25. The weights that Pagefind was given allow for a page's length already. */
const RANKING = { termSaturation: SATURATION, pageLength: 0, termSimilarity: 0, diacriticSimilarity: 0 };

let attempts = 0;
let running: Pagefind | undefined;

async function startPagefind(): Promise<Pagefind> {
  const basePath = new URL(PAGEFIND_FOLDER, root).pathname;
  // A browser remembers that a module failed to load, so a retry asks under another name.
  const retry = attempts++ > 0 ? `?${attempts}` : '';
  const { createInstance } = await import(/* @vite-ignore */ `${basePath}pagefind.js${retry}`);
  await running?.destroy();
  // It takes the language from the page, at this moment, and has no option for it.
  document.documentElement.lang = pagefindLanguage(locale);
  const pagefind: Pagefind = createInstance({ basePath, ranking: RANKING });
  document.documentElement.lang = locale;
  running = pagefind;
  return pagefind;
}

async function loadTerms(): Promise<SiteTerms> {
  return (await fetch(root + siteTermsPath(locale), { cache: 'no-cache' })).json();
}

function remembering<Value>(load: (key: string) => Promise<Value>): (key: string) => Promise<Value> {
  const known = new Map<string, Promise<Value>>();
  return (key) => {
    const value = known.get(key) ?? load(key);
    known.set(key, value);
    return value;
  };
}

/** It remembers failures too, so it is to be dropped after one. */
export async function loadPagefind(): Promise<Engine> {
  const starting = startPagefind();
  // A wiki without words has no Pagefind, and never asks it.
  starting.catch(() => undefined);
  const { grammar, size, filters, terms, complete } = await loadTerms();
  const dictionary = new Dictionary(terms);
  const fragments = new Map<string, Result>();

  async function ask(...question: Parameters<Pagefind['search']>): Promise<Result[]> {
    const { results } = await (await starting).search(...question);
    for (const result of results) fragments.set(result.id, result);
    return results;
  }

  /** Pagefind finds nothing, and says nothing, when a file of its index fails to load. */
  function some(results: Result[]): Result[] {
    if (results.length === 0) throw new Error('A part of the search index could not be loaded.');
    return results;
  }

  async function pagesWith(term: string): Promise<Map<string, number>> {
    if (!dictionary.has(term)) {
      // In quotes it is never taken for a shorter word, but it gets no score.
      const results = complete ? [] : await ask(`"${pagefindWords([term])}"`);
      return new Map(results.map(({ id }) => [id, strengthOf(MENTION)]));
    }
    const results = some(await ask(pagefindWords([term])));
    const most = rarityOf(results.length, size) * (SATURATION + 1);
    return new Map(results.map(({ id, score }) => [id, score / most]));
  }

  const fragmentOf = remembering(async (page) => {
    const fragment = await fragments.get(page)?.data();
    if (!fragment) throw new Error('A search result could not be loaded.');
    return { url: fragment.raw_url.slice(1), passages: JSON.parse(fragment.anchors[0].title) };
  });

  return {
    grammar,
    size,
    filters,
    dictionary,
    pagesWith: remembering(pagesWith),
    pagesIn: async (name, value) => some(await ask(null, { filters: { [name]: value } })).map(({ id }) => id),
    passages: async (page) => (await fragmentOf(page)).passages,
    urlOf: async (page) => (await fragmentOf(page)).url,
  };
}
