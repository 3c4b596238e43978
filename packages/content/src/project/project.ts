import type { ZodType } from 'zod';

export interface Locale {
  readonly code: string;
  /** In the language itself. */
  readonly name: string;
  readonly dir: 'ltr' | 'rtl';
}

/** The names that the game declares. An absent list allows any name. */
export interface Vocabulary {
  readonly triggers?: readonly string[];
  readonly facts?: readonly string[];
  readonly commands?: readonly string[];
  readonly uiTargets?: readonly string[];
  readonly flags?: readonly string[];
}

/** Where structural files are. Paths and globs are relative to the project. */
export interface StructurePaths {
  readonly encounters: readonly string[];
  /** Globs of map-local files. A file's folder names its map. */
  readonly maps: readonly string[];
  readonly tutorial: string;
  readonly strings: string;
  readonly tables: string;
  readonly unlocks: string;
}

export interface SiteSettings {
  readonly name: string;
  readonly description?: string;
  /** Where the site is published, with a closing slash. */
  readonly url?: string;
  /** Opens and closes with a slash. */
  readonly base: string;
  readonly copyright?: string;
  readonly repo?: { readonly url: string; readonly name: string };
  /** Paths relative to the project, like `favicon` and `styles`. */
  readonly logo?: string;
  readonly favicon?: string;
  readonly styles: readonly string[];
  /** CSS colours, or the names of Material's palette. */
  readonly colors: { readonly primary?: string; readonly accent?: string };
  readonly tabs: boolean;
  readonly directoryUrls: boolean;
  /** What becomes of articles and sections that the game withholds. */
  readonly spoilers: 'fold' | 'omit';
  readonly mdx: boolean;
}

/** A folder's config, `mkdocs.yml` or `zensical.toml`, the command's flags and the defaults, merged. */
export interface Project {
  /** Absolute. */
  readonly dir: string;
  /** Relative to the project, as every path below is. */
  readonly roots: readonly string[];
  /** The first is the default. */
  readonly locales: readonly [Locale, ...Locale[]];
  readonly site: SiteSettings;
  readonly paths: StructurePaths;
  readonly vocabulary: Vocabulary;
  /** The default binding of each action. */
  readonly keys: Readonly<Record<string, string>>;
  /** The game's schema for a stage's `layout`. */
  readonly layout?: ZodType;
  /** Globs of the game's sources, which are scanned for `data-wiki-id`. */
  readonly sources: readonly string[];
}
