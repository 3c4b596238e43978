import type { SearchEntry, Site } from '../pages/page.ts';
import { encodePath, fileOf, OWN_FOLDER } from '../pages/urls.ts';
import { languageTag } from '../strings/language-tag.ts';
import { cachedIndex } from './cache.ts';
import { searchDocument } from './document.ts';
import { type OfflineIndex, offlineIndexName } from './format.ts';
import { runPagefind } from './pagefind.ts';

function offlineFiles({ registry }: Site, entries: readonly SearchEntry[]): Map<string, string> {
  return new Map(
    registry.editions.map(({ locale }) => {
      const lang = languageTag(locale);
      const own = entries.filter((entry) => entry.lang === lang);
      const index: OfflineIndex = {
        pages: own.map(({ page }) => ({ ...page, url: encodePath(fileOf(page.url)) })),
        passages: own.flatMap(({ passages }) => passages),
      };
      return [OWN_FOLDER + offlineIndexName(lang), `wayloreIndex=${JSON.stringify(index)}`];
    }),
  );
}

/** The files of a site's search, by their path in it. */
export async function searchFiles(
  site: Site,
  entries: readonly SearchEntry[],
  cache: boolean,
): Promise<ReadonlyMap<string, string | Uint8Array>> {
  if (site.offline) return offlineFiles(site, entries);
  if (entries.length === 0) return new Map();
  const documents = new Map(entries.map((entry) => [fileOf(entry.page.url), searchDocument(entry)]));
  return cache
    ? cachedIndex(site.registry.project.dir, documents, () => runPagefind(documents))
    : runPagefind(documents);
}
