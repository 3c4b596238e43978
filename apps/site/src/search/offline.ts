import { encodePath } from '@waylore/content';
import { descriptionOf, treesOf } from '../articles/page.ts';
import type { SiteEdition } from '../edition/edition.ts';
import { fileOf } from '../pages/urls.ts';
import type { OfflineIndex } from './format.ts';
import { filtersOf, grammarIn, openPassagesOf } from './pages.ts';

/** One language's search for a site that is opened from `file://`. */
export async function offlineScript(edition: SiteEdition): Promise<string> {
  const pages: OfflineIndex['pages'][number][] = [];
  for (const article of edition.articles.values()) {
    if (article.kind === 'index') continue;
    const { open } = await treesOf(article, edition);
    pages.push({
      url: encodePath(fileOf(article.url)),
      title: article.title,
      summary: descriptionOf(article, open),
      filters: filtersOf(article, edition),
      passages: openPassagesOf(article, open),
    });
  }
  return `wayloreIndex=${JSON.stringify({ grammar: grammarIn(edition), pages } satisfies OfflineIndex)}`;
}
