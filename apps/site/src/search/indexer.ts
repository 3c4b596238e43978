import { encodePath } from '@waylore/content';
import { type Grammar, grammarOf, weightsOf } from '@waylore/runtime/search';
import type { SearchEntry, Site } from '../pages/page.ts';
import { fileOf, OWN_FOLDER } from '../pages/urls.ts';
import { languageTag } from '../strings/language-tag.ts';
import { cachedIndex } from './cache.ts';
import { searchDocument } from './document.ts';
import { type OfflineIndex, offlineIndexName, siteTermsPath } from './format.ts';
import { runPagefind } from './pagefind.ts';
import { TermCounter } from './terms.ts';

export type SearchFiles = ReadonlyMap<string, string | Uint8Array>;

/** Takes articles one by one, and gives the files of a site's search by their path in it. */
export interface Indexer {
  add(entry: SearchEntry): void;
  finish(): Promise<SearchFiles>;
}

function grammarsOf({ registry: { editions } }: Site): [lang: string, grammar: Grammar][] {
  return editions.map(({ locale }) => [languageTag(locale), grammarOf(locale, editions[0].locale)]);
}

function offlineIndexer(site: Site): Indexer {
  const entries: SearchEntry[] = [];
  const scriptFor = ([lang, grammar]: [string, Grammar]): [string, string] => {
    const pages = entries
      .filter((entry) => entry.lang === lang)
      .map(({ page }) => ({ ...page, url: encodePath(fileOf(page.url)) }));
    const index: OfflineIndex = { grammar, pages };
    return [OWN_FOLDER + offlineIndexName(lang), `wayloreIndex=${JSON.stringify(index)}`];
  };
  return {
    add: (entry) => entries.push(entry),
    finish: async () => new Map(grammarsOf(site).map(scriptFor)),
  };
}

function pagefindIndexer(site: Site, cache: boolean): Indexer {
  const documents = new Map<string, Uint8Array>();
  const counters = new Map(grammarsOf(site).map(([lang, grammar]) => [lang, new TermCounter(grammar)]));

  async function index(): Promise<SearchFiles> {
    // Pagefind refuses a site without words.
    if (documents.size === 0) return new Map();
    const create = (): ReturnType<typeof runPagefind> => runPagefind(documents);
    return cache ? cachedIndex(site.registry.project.dir, documents, create) : create();
  }

  return {
    add({ lang, page }) {
      const counter = counters.get(lang);
      const weights = counter && weightsOf(page.passages, counter.grammar);
      if (!counter || !weights?.size) return;
      counter.add(weights.keys(), page.filters);
      documents.set(fileOf(page.url), Buffer.from(searchDocument(lang, page, weights)));
    },
    async finish() {
      const indexing = index();
      const lists = [...counters].map(
        ([lang, own]) => [siteTermsPath(lang), JSON.stringify(own.list())] as const,
      );
      return new Map([...(await indexing), ...lists]);
    },
  };
}

export function createIndexer(site: Site, cache: boolean): Indexer {
  return site.offline ? offlineIndexer(site) : pagefindIndexer(site, cache);
}
