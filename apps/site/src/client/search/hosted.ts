import { Dictionary, strengthOf } from '@waylore/runtime/search';
import {
  HOLDERS_FILE,
  type Holder,
  PAGES_PER_FILE,
  pagesFileOf,
  type SearchPage,
  type SiteTerms,
  siteTermsPath,
} from '../../search/format.ts';
import { isDevelopment, locale, root } from '../page.ts';
import type { Engine, Holders } from './engine.ts';
import { startPagefind } from './pagefind.ts';

async function load<Value>(path: string): Promise<Value> {
  const response = await fetch(root + path, { cache: 'no-cache' });
  if (!response.ok) throw new Error(`${path} could not be loaded.`);
  return response.json();
}

function remembering<Value>(make: (key: string) => Promise<Value>): (key: string) => Promise<Value> {
  const known = new Map<string, Promise<Value>>();
  return (key) => {
    const value = known.get(key) ?? make(key);
    known.set(key, value);
    return value;
  };
}

function serverHolders(folder: string): Holders {
  const ask = (query: Record<string, string>): Promise<Holder[]> =>
    load(`${folder}${HOLDERS_FILE}?${new URLSearchParams(query)}`);
  return {
    pagesWith: async (term) => (await ask({ term })).map(([page, weight]) => [page, strengthOf(weight)]),
    pagesIn: async (name, value) => (await ask({ [name]: value })).map(([page]) => page),
  };
}

/** The search of a site that a server gives. It remembers failures too, so it is to be dropped after one. */
export async function loadHostedEngine(): Promise<Engine> {
  const pagefind = isDevelopment ? undefined : startPagefind();
  const { grammar, size, filters, terms, complete, folder } = await load<SiteTerms>(siteTermsPath(locale));
  const holders = pagefind?.(size) ?? serverHolders(folder);
  const dictionary = new Dictionary(terms);
  const pagesFile = remembering((name) => load<SearchPage[]>(folder + name));

  async function pageOf(page: string): Promise<SearchPage> {
    const found = (await pagesFile(pagesFileOf(Number(page))))[Number(page) % PAGES_PER_FILE];
    if (!found) throw new Error('A search result could not be loaded.');
    return found;
  }

  return {
    grammar,
    size,
    filters,
    dictionary,
    pagesWith: remembering(async (term) => {
      const isListed = dictionary.has(term);
      const pages = isListed || !complete ? await holders.pagesWith(term, isListed) : [];
      return new Map(pages.map(([page, strength]) => [String(page), strength]));
    }),
    pagesIn: async (name, value) => (await holders.pagesIn(name, value)).map(String),
    passages: async (page) => (await pageOf(page)).passages,
    urlOf: async (page) => (await pageOf(page)).url,
  };
}
