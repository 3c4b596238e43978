import type { Article, Edition, Locale, Passage, Registry } from '@waylore/content';
import type { Listing } from '../listings/listing.ts';
import type { CompiledMdx } from '../mdx/compile.ts';
import type { Navigation, NavNode } from '../navigation/navigation.ts';
import type { SearchPage } from '../search/format.ts';
import type { Strings } from '../strings/strings.ts';
import type { Prebuilt } from '../theme/prebuilt.ts';

/** What every page of a site shares. */
export interface Site {
  readonly registry: Registry;
  readonly prebuilt: Prebuilt;
  readonly offline: boolean;
  /** Names of further scripts of ours for every page. */
  readonly scripts: readonly string[];
  readonly mdx: CompiledMdx;
}

/** A page to link to. `url` is like an article's. */
export interface Target {
  readonly title: string;
  readonly url: string;
}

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
  /** The `/id/` URL of each article that has one, by ID. */
  readonly permalinks: ReadonlyMap<string, string>;
}

export interface SearchEntry {
  readonly lang: string;
  readonly page: SearchPage;
  readonly passages: readonly Passage[];
}

/** A page whose body is made. Search can start on it while its layout waits to be printed. */
export interface Draft {
  readonly search?: SearchEntry | undefined;
  print(): string | Promise<Uint8Array>;
}

export interface Page {
  readonly url: string;
  readonly inSitemap: boolean;
  /** Whether it only sends the reader on. */
  readonly redirects?: true;
  draft(): Draft | Promise<Draft>;
}
