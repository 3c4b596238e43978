import { type Article, fold, remembered, type TreeNode } from '@waylore/content';
import type { EditionContent } from '../edition/edition.ts';
import { Links } from '../pages/links.ts';
import type { Page, Site, Target } from '../pages/page.ts';
import { portablePath, type UrlSpace } from '../pages/urls.ts';
import { isWritable, printPage, redirectPage } from './redirects.ts';

export const PERMALINKS = 'id/';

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
  return { url, inSitemap: false, redirects: true, print };
}

/** A folder of this name would stand where another page has its file. */
const INDEX_FILE = /(^|\/)index\.html(\/|$)/i;

function canHavePage(id: string, prefix: string, space: UrlSpace): boolean {
  return isWritable(id) && !INDEX_FILE.test(id) && space.isFree(urlOf(id, prefix));
}

function urlOf(id: string, prefix: string): string {
  return `${prefix}${PERMALINKS}${id}/`;
}

/** An article's own permanent link, which is one that every system can hold. `space` has every other page. */
export function permalinkOf({ id, stable }: Article, prefix: string, space: UrlSpace): string | undefined {
  const portable = portablePath(id);
  return stable && canHavePage(portable, prefix, space) ? urlOf(portable, prefix) : undefined;
}

/** `/id/<id>/` for each ID and previous ID. */
export function permalinkPages({ site, articles, prefix, lang }: EditionContent, space: UrlSpace): Page[] {
  /** The articles by ID and previous ID, grouped by the spelling that ignores letter case. */
  const groups = new Map<string, Map<string, Article>>();
  for (const article of articles.values()) {
    const ids = article.stable ? [article.id, ...article.previousIds] : [];
    for (const id of new Set([...ids, ...ids.map(portablePath)])) {
      if (canHavePage(id, prefix, space)) remembered(groups, fold(id), () => new Map()).set(id, article);
    }
  }
  return [...groups.values()].flatMap((rivals) => {
    const isPlain = new Set(rivals.values()).size === 1;
    return Array.from(rivals, ([id, article]) =>
      isPlain
        ? redirectPage(site, urlOf(id, prefix), lang, article)
        : choicePage(site, urlOf(id, prefix), lang, rivals),
    );
  });
}
