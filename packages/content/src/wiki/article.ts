import type { Attributes, ContentRef } from '@waylore/runtime';
import type { Heading } from '../markdown/page.ts';

/** A link from one article to another. */
export interface Edge {
  readonly id: string;
  /** The unlocks that withhold the sections in which the link stands. */
  readonly gates: readonly ContentRef[];
}

/**
 * An article as the readers of one language get it. The registry after an edit has the same object only if its
 * body is the same too, so what is made from one can be kept by it.
 */
export interface Article {
  readonly id: string;
  /** Whether the ID is from frontmatter. Only such an ID may be stored or referred to. */
  readonly stable: boolean;
  readonly previousIds: readonly string[];
  /** `index` is generated for a folder that has none. An `mdx` page has no body here: the site builds it. */
  readonly kind: 'markdown' | 'index' | 'mdx';
  /** Relative to the project. A generated index has none. */
  readonly file?: string;
  /** Relative to the site's base, unencoded, with the language's prefix: `de/gameplay/travel/`. */
  readonly url: string;
  readonly editUrl?: string;
  readonly locale: string;
  /** The language it is written in, where that is not `locale`. */
  readonly fallback?: string;
  readonly inGame: boolean;
  /** Whether an unlock withholds the whole of it. */
  readonly locked: boolean;
  readonly title: string;
  /** Its other titles. */
  readonly aliases: readonly string[];
  /** False where its frontmatter keeps it out of search. */
  readonly searchable: boolean;
  /** The ID of the H1 that opens the page, for the element that shows the title. */
  readonly titleId?: string;
  /** In an MkDocs project, the H1 of a page that also has a `title`. The site shows it in the title's place. */
  readonly heading?: string;
  /** `summary`, else `description`. */
  readonly summary?: string;
  /** A file of the project, or an absolute URL. */
  readonly cover?: string;
  readonly category?: string;
  readonly tags: readonly string[];
  readonly related: readonly string[];
  readonly sortOrder?: number;
  readonly hide: readonly string[];
  readonly status?: string;
  /** Frontmatter keys that Waylore gives no meaning. */
  readonly data: Readonly<Record<string, unknown>>;
  readonly headings: readonly Heading[];
  readonly links: readonly Edge[];
  readonly backlinks: readonly Edge[];
  /** The articles that a generated index lists, in order. */
  readonly entries?: readonly string[];
}

export interface NavItem {
  readonly title: string;
  /** The article that it opens. For a section, its index page. */
  readonly id?: string;
  /** An address outside the wiki. */
  readonly href?: string;
  readonly children: readonly NavItem[];
}

/** A page that articles link to and that nobody has written. */
export interface WantedPage {
  readonly name: string;
  readonly from: readonly string[];
}

/** The wiki in one language. Every article is in every edition, translated or not. */
export interface Edition {
  readonly locale: string;
  readonly articles: ReadonlyMap<string, Article>;
  /** Only the game's bundle may hold these. Their `url` leads nowhere. */
  readonly scripts: ReadonlyMap<string, Article>;
  readonly home?: string;
  /** The front page of the articles that ship in the game. */
  readonly gameHome?: string;
  readonly nav: readonly NavItem[];
  readonly wanted: readonly WantedPage[];
}

/** In the order of `project.locales`. */
export type Editions = readonly [Edition, ...Edition[]];

/** How one output addresses what a body refers to. */
export interface Addresses {
  /** The attributes of a link to an article, or undefined to leave its text unlinked. */
  article(target: Article, anchor: string | undefined): Attributes | undefined;
  /** The attributes that make `attribute` (`src`, `href`, `poster`) point at a file of the project. */
  asset(file: string, attribute: string): Attributes;
  /** Further attributes for the `a.wanted` that stands for a link to a page that nobody has written. */
  wanted?(name: string): Attributes;
}

export interface Redirect {
  /** Like an article's `url`. */
  readonly from: string;
  /** Like an article's `url`, or absolute. */
  readonly to: string;
}
