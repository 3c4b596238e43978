import type { PartName } from '@waylore/content';
import type { Strings } from '../strings/strings.ts';
import type { PartProps } from './props.ts';

export interface Link {
  readonly title: string;
  readonly href: string;
}

export interface MenuLink extends Link {
  readonly current: boolean;
}

export interface SidebarEntry {
  readonly title: string;
  readonly href?: string | undefined;
  readonly status?: string | undefined;
  readonly current?: boolean;
  /** Whether the page is this entry or lies under it. */
  readonly open?: boolean;
  /** `pruned` is a section whose children are left out; `more` leads to the rest of a long one. */
  readonly kind?: 'pruned' | 'more' | undefined;
  readonly children: readonly SidebarEntry[];
}

/** What surrounds every page. */
export interface Frame extends PartProps {
  /** As the project spells it. */
  readonly locale: string;
  readonly dir: string;
  readonly strings: Strings;
  readonly description: string | undefined;
  readonly canonical: string | undefined;
  /** Like `canonical`, but every page has one. */
  readonly address: string;
  readonly image: string | undefined;
  readonly offline: boolean;
  readonly development: boolean;
  readonly logo: string | undefined;
  readonly favicon: string;
  /** What a reader gets before choosing. */
  readonly theme: string;
  readonly colors: string | undefined;
  readonly styles: readonly string[];
  readonly scripts: readonly string[];
  readonly repo: Link | undefined;
  readonly copyright: string | undefined;
  /** The project's own HTML for the head, and for the parts that it replaces. */
  readonly head: string | undefined;
  readonly parts?: Readonly<Partial<Record<PartName, string>>>;
  readonly tabs: readonly MenuLink[];
  readonly sidebar: readonly SidebarEntry[];
  readonly explore: readonly MenuLink[];
  readonly breadcrumbs: readonly Link[];
  /** The parts that the page's `hide` key names. */
  readonly hide: readonly string[];
}

export interface Card extends Link {
  readonly summary?: string | undefined;
  readonly cover?: string | undefined;
}

export interface ContentsEntry {
  readonly id: string;
  readonly text: string;
  readonly depth: number;
}

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Graph {
  /** Centred on the article itself. */
  readonly viewBox: string;
  readonly nodes: readonly (Link & Point & { readonly label: string; readonly labelY: number })[];
  /** Path data: from the article to its neighbours, and between those. */
  readonly spokes: string;
  readonly chords: string;
}

export interface Connections {
  readonly related: readonly Card[];
  readonly backlinks: readonly Link[];
  readonly allBacklinks: Link | undefined;
  readonly graph: Graph | undefined;
}

export interface ArticleView {
  readonly frame: Frame;
  readonly title: string;
  readonly html: string;
  /** Whether it may hold live elements. */
  readonly live?: boolean;
  readonly titleId?: string | undefined;
  readonly summary?: string | undefined;
  readonly cover?: string | undefined;
  readonly status?: string | undefined;
  /** The language it is written in, where that is not the reader's. */
  readonly fallback?: string | undefined;
  /** Of its own words, where they may run otherwise than the site's. */
  readonly dir?: string | undefined;
  readonly category?: Link | undefined;
  readonly tags?: readonly Link[];
  readonly contents?: readonly ContentsEntry[];
  readonly connections?: Connections | undefined;
  readonly editUrl?: string | undefined;
  readonly permalink?: string | undefined;
  readonly previous?: Link | undefined;
  readonly next?: Link | undefined;
}

export interface ListingEntry extends Omit<Card, 'href'> {
  readonly href?: string | undefined;
  readonly count?: number;
  /** The articles that ask for a wanted page. */
  readonly sources?: readonly Link[];
}

export interface ListingView {
  readonly frame: Frame;
  readonly title: string;
  readonly kicker?: string | undefined;
  readonly intro?: string | undefined;
  readonly entries: readonly ListingEntry[];
  /** Page numbers, where there is more than one page. */
  readonly pages: readonly MenuLink[];
  readonly previous?: Link | undefined;
  readonly next?: Link | undefined;
}

/** The compiled Astro components. */
export interface Theme {
  article(view: ArticleView): Promise<string>;
  listing(view: ListingView): Promise<string>;
  /** One part alone. The theme has nothing above or below an article. */
  part(name: PartName, frame: Frame): Promise<string>;
}
