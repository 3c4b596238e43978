import { PostingsWriter, postingsIndex } from '@waylore/runtime/search';
import { allFilters, type OfflineIndex, offlineIndexName } from '../../search/format.ts';
import { lazy, loadScript, locale } from '../page.ts';
import type { Engine } from './engine.ts';

declare global {
  /** Set by the index's script. */
  var wayloreIndex: OfflineIndex;
}

export const offlineIndex = lazy(async () => {
  await loadScript(offlineIndexName(locale));
  return wayloreIndex;
});

/** Pagefind cannot run from `file://`, so this indexes the pages as a game's bundle does. */
export async function loadOfflineEngine(): Promise<Engine> {
  const { grammar, pages: all } = await offlineIndex();
  const pages = all.filter(({ passages }) => passages.length > 0);
  const byUrl = new Map(pages.map(({ url, passages }) => [url, passages]));
  const writer = new PostingsWriter(grammar);
  for (const { passages } of pages) writer.add(passages);
  const { list, postings } = writer.finish();
  return {
    ...postingsIndex({
      list,
      articles: [...byUrl.keys()],
      postings: (term) => postings[term] ?? [],
      passages: (url) => byUrl.get(url) ?? [],
      shows: () => true,
    }),
    filters: allFilters(pages.map(({ filters }) => filters)),
    pagesIn: async (name, value) =>
      pages.flatMap(({ url, filters }) => (filters[name].includes(value) ? url : [])),
    urlOf: async (url) => url,
  };
}
