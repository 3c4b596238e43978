import type { Addresses, Article, Attributes, Edition, Locale } from '@waylore/content';
import { placeOnSite } from '../articles/spoilers.ts';
import type { Links } from '../pages/links.ts';
import type { Site, Target } from '../pages/page.ts';
import type { Strings } from '../strings/strings.ts';
import type { Listing } from './listing.ts';
import type { Navigation, NavNode } from './navigation.ts';

/** The site in one language, before its generated pages have URLs. */
export interface EditionContent {
  readonly site: Site;
  readonly edition: Edition;
  readonly locale: Locale;
  /** The locale's `languageTag`. */
  readonly lang: string;
  /** What each URL opens with, and so the URL of the home page: `de/`, or nothing. */
  readonly prefix: string;
  readonly strings: Strings;
  /** Those that the site publishes. */
  readonly articles: ReadonlyMap<string, Article>;
  readonly navigation: Navigation;
}

/** The listings that other pages link to. */
export interface Listings {
  readonly all: readonly Listing[];
  /** By their folded names. */
  readonly tags: ReadonlyMap<string, Listing>;
  readonly categories: ReadonlyMap<string, Listing>;
  /** For sections too long for the sidebar. */
  readonly sections: ReadonlyMap<NavNode, Listing>;
  /** By article ID, for those with more backlinks than their page shows. */
  readonly backlinks: ReadonlyMap<string, Listing>;
  readonly wanted: Listing | undefined;
}

export interface SiteEdition extends EditionContent {
  readonly listings: Listings;
  /** The generated pages that the sidebar offers. */
  readonly explore: readonly Target[];
  /** The `/id/` URL of an article, where it has one. */
  permalinkOf(article: Article): string | undefined;
  /** The URLs of its listings and of its world's pages. */
  readonly generated: ReadonlySet<string>;
  /** The site in every language, this one among them. */
  readonly editions: readonly SiteEdition[];
}

export function addressesFor({ site, articles, listings }: SiteEdition, links: Links): Addresses {
  return {
    article(target, anchor) {
      const place = articles.has(target.id) ? placeOnSite(target, anchor, site.registry) : undefined;
      return place && { href: links.href(target.url, place.anchor) };
    },
    asset: (file, attribute) => ({ [attribute]: links.asset(file) ?? '' }),
    wanted: (): Attributes => (listings.wanted ? { href: links.href(listings.wanted.url) } : {}),
  };
}
