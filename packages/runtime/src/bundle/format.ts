import type { ArticleBody, ArticleSummary, Category, Passage, TermList } from '../articles/format.ts';
import type { Encounter } from '../encounters/format.ts';
import type { Stage } from '../tutorial/format.ts';
import type { Unlock } from '../unlocks/format.ts';

export const BUNDLE_FORMAT = 1;

export interface Diagnostic {
  readonly code: string;
  readonly severity: 'error' | 'warning' | 'note';
  /** Relative to the project, with forward slashes. */
  readonly file: string;
  readonly line: number;
  readonly column: number;
  readonly message: string;
  readonly hint?: string;
}

export interface BundleLocale {
  readonly code: string;
  /** In the language itself. */
  readonly name: string;
  readonly dir: 'ltr' | 'rtl';
  /** Holds `text.json` and the lazy files. Its name changes with its content, so it may be cached forever. */
  readonly folder: string;
}

/** `index.json`. Every path in a bundle is relative to this file. */
export interface BundleIndex {
  readonly format: number;
  /** The first is the default. */
  readonly locales: readonly BundleLocale[];
  /** IDs. The article at position `n` is entry `n % chunkSize` of chunk `floor(n / chunkSize)`. */
  readonly articles: readonly string[];
  readonly chunkSize: number;
  /** The general article: the wiki's front page. */
  readonly home?: string;
  /** Former article IDs, each with the ID that it has now. */
  readonly previousIds: Readonly<Record<string, string>>;
  readonly encounters: readonly Encounter[];
  /** Map-local encounters, by map. */
  readonly maps: Readonly<Record<string, readonly Encounter[]>>;
  readonly stages: readonly Stage[];
  readonly unlocks: readonly Unlock[];
  /** The default binding of each action, for `{{key.action}}`. */
  readonly keys: Readonly<Record<string, string>>;
  /** Paths of data that loads on request, by name: `world`, where the project has one. */
  readonly data: Readonly<Record<string, string>>;
  /** Paths of the project's stylesheets for article bodies. */
  readonly styles: readonly string[];
  /** In a development bundle only. */
  readonly diagnostics?: readonly Diagnostic[];
}

/** What a language needs at the start. */
export interface BundleText {
  /** In the order of `BundleIndex.articles`. */
  readonly titles: readonly string[];
  /** With the default language's where this one has none, and the built-in labels. */
  readonly strings: Readonly<Record<string, string>>;
}

/** The files in a language's folder. */
export interface LocaleFiles {
  'text.json': BundleText;
  'contents.json': readonly Category[];
  'terms.json': TermList;
  /** For each term, the articles that hold it, as `encodePosting` writes them. */
  [chunk: `postings-${number}.json`]: readonly (readonly number[])[];
  [chunk: `passages-${number}.json`]: readonly (readonly Passage[])[];
  [chunk: `bodies-${number}.json`]: readonly ArticleBody[];
  [chunk: `summaries-${number}.json`]: readonly ArticleSummary[];
}
