import { cardOf } from '../articles/connections.ts';
import type { SiteEdition } from '../edition/edition.ts';
import { ENTRIES_PER_PAGE, type Listed, type Listing } from '../edition/listing.ts';
import { frameOf } from '../frame/frame.ts';
import { hrefOf, pagerOf } from '../frame/menus.ts';
import { Links } from '../pages/links.ts';
import type { Page } from '../pages/page.ts';
import type { ListingEntry, MenuLink } from '../theme/view.ts';

/** How many page numbers stand on each side of the open one. */
const NEAR_PAGES = 2;

function viewOf(entry: Listed, { articles }: SiteEdition, links: Links): ListingEntry {
  if ('article' in entry) {
    const count = entry.article.entries?.filter((id) => articles.has(id)).length;
    return { ...cardOf(entry.article, links), count };
  }
  if ('page' in entry) return { ...links.to(entry.page), summary: entry.page.description };
  if ('group' in entry) return { ...links.to(entry.group), count: entry.group.size };
  if ('wanted' in entry)
    return { title: entry.wanted, sources: entry.sources.map((source) => links.to(source)) };
  const { node } = entry;
  return { ...(node.article && cardOf(node.article, links)), title: node.title, href: hrefOf(node, links) };
}

function pageNumbers(urls: readonly string[], open: number, links: Links): MenuLink[] {
  if (urls.length === 1) return [];
  return urls.flatMap((url, index) => {
    const shown = index === 0 || index === urls.length - 1 || Math.abs(index - open) <= NEAR_PAGES;
    return shown ? [{ title: String(index + 1), href: links.href(url), current: index === open }] : [];
  });
}

export function listingPages(edition: SiteEdition, listing: Listing): Page[] {
  const print = (url: string, index: number): Promise<string> => {
    const links = new Links(edition.site, url);
    const start = index * ENTRIES_PER_PAGE;
    return edition.site.prebuilt.theme.listing({
      frame: frameOf(edition, { ...listing, url }, links),
      title: listing.title,
      kicker: listing.kicker,
      intro: listing.description,
      entries: listing
        .entries()
        .slice(start, start + ENTRIES_PER_PAGE)
        .map((entry) => viewOf(entry, edition, links)),
      pages: pageNumbers(listing.urls, index, links),
      ...(listing.article && pagerOf(edition.navigation, listing.article, links)),
    });
  };
  return listing.urls.map((url, index) => ({
    url,
    inSitemap: true,
    print: () => print(url, index),
  }));
}
