import { type Article, fold, type TreeNode } from '@waylore/content';
import type { EditionContent } from '../edition/edition.ts';
import { Links } from '../pages/links.ts';
import type { Page, Site, Target } from '../pages/page.ts';
import { portablePath, type UrlSpace } from '../pages/urls.ts';
import { isWritable, printPage, redirectPage } from './redirects.ts';

/** Follows the link whose ID is spelled as in the address. A script's text may hold no `&`, `<` or `>`. */
const CHOOSE =
  "for(const a of document.links)if(decodeURIComponent(location.pathname).replace(/(.index.html|[/])$/,'').endsWith('/'+a.dataset.id))location.replace(a.href+location.hash)";

/** IDs that differ only in letter case share one file on some systems, so the page of each can lead to all. */
function choicePage(site: Site, url: string, lang: string, rivals: ReadonlyMap<string, Target>): Page {
  const print = (): string => {
    const links = new Links(site, url);
    const choices = Array.from(
      rivals,
      ([id, to]): TreeNode => ['p', {}, ['a', { href: links.href(to.url), 'data-id': id }, to.title]],
    );
    return printPage(lang, [...rivals.keys()].join(', '), [], [...choices, ['script', {}, CHOOSE]]);
  };
  return { url, inSitemap: false, redirects: true, draft: () => ({ print }) };
}

/** A folder of this name would stand where another page has its file. */
const INDEX_FILE = /(^|\/)index\.html(\/|$)/i;

/** The articles by ID and previous ID, grouped by the spelling that ignores letter case. */
function rivalsAmong(articles: readonly Article[]): Map<string, Article>[] {
  const groups = new Map<string, Map<string, Article>>();
  for (const article of articles) {
    for (const id of [article.id, ...article.previousIds].flatMap((each) => [each, portablePath(each)])) {
      if (!isWritable(id) || INDEX_FILE.test(id)) continue;
      groups.set(fold(id), (groups.get(fold(id)) ?? new Map()).set(id, article));
    }
  }
  return [...groups.values()];
}

/** `/id/<id>/` for each ID and previous ID, and each article's own such URL, which is one that every system can hold. */
export function permalinkPages(
  { site, articles, prefix, lang }: EditionContent,
  space: UrlSpace,
): { pages: Page[]; permalinks: Map<string, string> } {
  const pages: Page[] = [];
  const permalinks = new Map<string, string>();
  const urlOf = (id: string): string => `${prefix}id/${id}/`;
  for (const rivals of rivalsAmong([...articles.values()].filter(({ stable }) => stable))) {
    const [first = ''] = rivals.keys();
    if (!space.take(urlOf(first))) continue;
    const isPlain = new Set(rivals.values()).size === 1;
    for (const [id, article] of rivals) {
      const url = urlOf(id);
      pages.push(isPlain ? redirectPage(site, url, lang, article) : choicePage(site, url, lang, rivals));
      if (id === portablePath(article.id)) permalinks.set(article.id, url);
    }
  }
  return { pages, permalinks };
}
