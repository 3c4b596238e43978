/** The types that the package publishes for a project's own components. */

export interface Language {
  readonly title: string;
  readonly href: string;
  readonly current: boolean;
  readonly code: string;
  /** For `hreflang`. A page that is not translated has none. */
  readonly alternate: string | undefined;
}

/** What a project's own code may know of an article. */
export interface ArticleFacts {
  readonly id: string;
  readonly title: string;
  /** Whether an unlock withholds all of it. It then has no summary and no data. */
  readonly locked: boolean;
  readonly category?: string | undefined;
  readonly tags: readonly string[];
  readonly status?: string | undefined;
  readonly summary?: string | undefined;
  /** The frontmatter keys that Waylore gives no meaning. */
  readonly data: Readonly<Record<string, unknown>>;
}

/** The props of a file that `site.components` names. */
export interface PartProps {
  readonly title: string;
  readonly lang: string;
  readonly siteName: string;
  /** The site's base as seen from this page. */
  readonly root: string;
  /** The address of this language's home page. */
  readonly home: string;
  /** This page in each language, where the site has several. */
  readonly languages: readonly Language[];
  /** A page that lists others may have none. */
  readonly article: ArticleFacts | undefined;
}
