import type { SiteEdition } from '../edition/edition.ts';
import { frameOf } from '../frame/frame.ts';
import { hrefOf } from '../frame/menus.ts';
import { Links } from '../pages/links.ts';
import type { Page } from '../pages/page.ts';
import type { UrlSpace } from '../pages/urls.ts';

export const NOT_FOUND = '404.html';

const MOST_SUGGESTIONS = 12;

/** The page that hosts show for a missing one, unless an author wrote it. */
export function notFoundPage(edition: SiteEdition, space: UrlSpace): Page[] {
  const url = edition.prefix + NOT_FOUND;
  const print = (): Promise<string> => {
    const links = new Links(edition.site, url);
    const title = edition.strings.notFound;
    const sections = edition.navigation.root.children.slice(0, MOST_SUGGESTIONS);
    return edition.site.prebuilt.theme.listing({
      frame: { ...frameOf(edition, { title, url }, links), canonical: undefined },
      title,
      kicker: '404',
      entries: sections.map((node) => ({ title: node.title, href: hrefOf(node, links) })),
      pages: [],
    });
  };
  return space.take(url) ? [{ url, inSitemap: false, print }] : [];
}
