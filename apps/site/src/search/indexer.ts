import { encodePath } from '@waylore/content';
import type { SearchEntry, Site } from '../pages/page.ts';
import { fileOf, OWN_FOLDER } from '../pages/urls.ts';
import { languageTag } from '../strings/language-tag.ts';
import { cachedIndex } from './cache.ts';
import { searchDocument } from './document.ts';
import { type OfflineIndex, offlineIndexName } from './format.ts';
import { runPagefind } from './pagefind.ts';

export type SearchFiles = ReadonlyMap<string, string | Uint8Array>;

/** Takes articles one by one, and gives the files of a site's search by their path in it. */
export interface Indexer {
  add(entry: SearchEntry): void;
  finish(): Promise<SearchFiles>;
}

function offlineIndexer({ registry }: Site): Indexer {
  const entries: SearchEntry[] = [];
  const scriptFor = (lang: string): [string, string] => {
    const own = entries.filter((entry) => entry.lang === lang);
    const index: OfflineIndex = {
      pages: own.map(({ page }) => ({ ...page, url: encodePath(fileOf(page.url)) })),
      passages: own.flatMap(({ passages }) => passages),
    };
    return [OWN_FOLDER + offlineIndexName(lang), `wayloreIndex=${JSON.stringify(index)}`];
  };
  return {
    add: (entry) => entries.push(entry),
    finish: async () => new Map(registry.editions.map(({ locale }) => scriptFor(languageTag(locale)))),
  };
}

function pagefindIndexer({ registry }: Site, cache: boolean): Indexer {
  const documents = new Map<string, Uint8Array>();
  return {
    add: (entry) => documents.set(fileOf(entry.page.url), Buffer.from(searchDocument(entry))),
    async finish() {
      // Pagefind refuses a site without words.
      if (documents.size === 0) return new Map();
      const create = (): ReturnType<typeof runPagefind> => runPagefind(documents);
      return cache ? cachedIndex(registry.project.dir, documents, create) : create();
    },
  };
}

export function createIndexer(site: Site, cache: boolean): Indexer {
  return site.offline ? offlineIndexer(site) : pagefindIndexer(site, cache);
}
