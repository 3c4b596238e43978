/** Search for a site that is opened from `file://`, where Pagefind cannot run: the game's own. */
import { createSearch, type Hit as Match } from '@waylore/widgets/search';
import type { OfflineIndex, SearchPage } from '../search/format.ts';
import { root } from './page.ts';
import type { Engine, Excerpt, Filters, Result } from './search/engine.ts';

const MOST_RESULTS = 200;

function passes(page: SearchPage | undefined, { category, tag }: Filters): boolean {
  return page !== undefined && (!category || page.category === category) && (!tag || page.tags.includes(tag));
}

function excerptOf({ excerpt }: Match): Excerpt {
  return excerpt.flatMap(({ text, match }) => (match ? ['', text] : [text, '']));
}

function resultOf({ title, url, summary = '' }: SearchPage, match?: Match): Result {
  const href = root + url;
  if (!match?.passage.anchor)
    return { title, href, excerpt: match ? excerptOf(match) : [summary], sections: [] };
  const { heading, anchor } = match.passage;
  const section = {
    title: heading,
    href: `${href}#${encodeURIComponent(anchor)}`,
    excerpt: excerptOf(match),
  };
  return { title, href, excerpt: [], sections: [section] };
}

function createEngine({ pages, passages }: OfflineIndex): Engine {
  const byId = new Map(pages.map((page) => [page.id, page]));
  const index = createSearch(passages);
  const find = (query: string, filters: Filters): Result[] => {
    if (query === '') return pages.filter((page) => passes(page, filters)).map((page) => resultOf(page));
    const matches = index.find(query, {
      limit: MOST_RESULTS,
      filter: ({ id }) => passes(byId.get(id), filters),
    });
    return matches.flatMap((match) => {
      const page = byId.get(match.passage.id);
      return page ? [resultOf(page, match)] : [];
    });
  };
  return {
    filters: {
      category: [...new Set(pages.flatMap(({ category }) => category ?? []))],
      tag: [...new Set(pages.flatMap(({ tags }) => tags))],
    },
    search: async (query, filters) => find(query, filters).map((result) => async () => result),
  };
}

globalThis.wayloreEngine = createEngine;
