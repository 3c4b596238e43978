import type { ZodType } from 'zod';
import type { Diagnostic } from '../diagnostics/diagnostic.ts';
import type { ProjectFiles } from '../files/files.ts';
import type { Overlay } from '../files/overlay.ts';
import type { ParseOptions } from '../markdown/page.ts';
import type { ConfigSettings } from './config/schema.ts';
import type { WorldSettings } from './config/world.ts';

export interface Locale {
  readonly code: string;
  /** In the language itself. */
  readonly name: string;
  readonly dir: 'ltr' | 'rtl';
}

/** The names that the game declares. An absent list allows any name. */
export type Vocabulary = Pick<ConfigSettings, 'triggers' | 'facts' | 'commands' | 'uiTargets' | 'flags'>;

/** Where structural files are. Paths and globs are relative to the project. */
export type StructurePaths = Required<NonNullable<ConfigSettings['paths']>>;

/** A part of the theme that a project may replace. */
export type PartName = keyof NonNullable<NonNullable<ConfigSettings['site']>['components']>;

export interface SiteSettings {
  readonly name: string;
  readonly description?: string;
  /** Where the site is published, with a closing slash. */
  readonly url?: string;
  /** Opens and closes with a slash. */
  readonly base: string;
  readonly copyright?: string;
  readonly repo?: { readonly url: string; readonly name: string };
  /** The address at which a page is edited, with `{path}` for its path below its root. */
  readonly editUrl?: string;
  /** Paths relative to the project, like `favicon` and `styles`. */
  readonly logo?: string;
  readonly favicon?: string;
  readonly styles: readonly string[];
  /** HTML for the head of every page. */
  readonly head?: string;
  /** The `.astro` file that replaces each part. */
  readonly components: Readonly<Partial<Record<PartName, string>>>;
  /** What is published though nothing links to it, as lines of a `.gitignore` in each root. */
  readonly files: readonly string[];
  /** CSS colours, or the names of Material's palette. */
  readonly colors: { readonly primary?: string; readonly accent?: string };
  /** What readers get until they choose. */
  readonly theme: 'system' | 'light' | 'dark';
  readonly tabs: boolean;
  readonly directoryUrls: boolean;
  /** What becomes of articles and sections that the game withholds. */
  readonly spoilers: 'fold' | 'omit';
  readonly mdx: boolean;
}

/** An entry of an authored navigation. */
export interface NavEntry {
  readonly title?: string;
  /** A path below the wiki's root, or an address. Only a GitHub wiki's sidebar gives it children too. */
  readonly target?: string;
  readonly children: readonly NavEntry[];
}

/** `...` in `awesome-pages`, or a glob in `awesome-nav`. Neither's filter is applied. */
export function isRest(target: string): boolean {
  return target.startsWith('...') || target.includes('*');
}

export function targetsIn(entries: readonly NavEntry[]): string[] {
  return entries.flatMap(({ target, children }) => target ?? targetsIn(children));
}

/** An authored navigation. */
export interface Nav {
  readonly entries: readonly NavEntry[];
  readonly origin: SettingsFile;
}

/** A page that was moved. Both ends are paths below the wiki's root; `to` may be an address. */
export interface Move {
  readonly from: string;
  readonly to: string;
  /** The file that says so. */
  readonly origin: SettingsFile;
}

/** A file of settings, kept so that a later fault can point into it. */
export interface SettingsFile {
  readonly file: string;
  readonly text: string;
}

export interface MarkdownSettings {
  /** The folders in which a `--8<--` path is looked for. */
  readonly snippetFolders: readonly string[];
  /** The world's folder, from which no snippet may come. */
  readonly world?: string;
  readonly options: Omit<ParseOptions, 'include'>;
}

/** What the settings keep from readers, besides `exclude`. */
export interface PrivacySettings {
  /** Like `exclude`, but these may not be snippets either. */
  readonly drafts: readonly string[];
  /** Further excluded files, by their paths below a root. */
  readonly patterns: readonly RegExp[];
  /** With the `encryptcontent` plugin: whether it locks every page, or those that have a password. */
  readonly passwords?: 'all' | 'some';
  /** The name of the file that gives frontmatter to all the pages in and below its folder. */
  readonly metaFile: string;
  /** Whether the settings have an error. Nobody can then tell what is private, so the project holds nothing. */
  readonly isUnknown: boolean;
}

/** Material's blog plugin, whose URLs for posts redirect. */
export interface Blog {
  /** Both are below the wiki's root. */
  readonly folder: string;
  readonly posts: string;
  readonly urlFormat: string;
  readonly dateFormat: string;
}

/** A command's flags, which win over the project's own settings. */
export interface ProjectOptions {
  /** False neither reads nor writes `.waylore/`. */
  readonly cache?: boolean;
  readonly base?: string;
  readonly world?: string;
  readonly locales?: readonly string[];
  /** What an editor or a planned change has not written yet. It is read in place of the disk. */
  readonly unsaved?: Overlay;
}

/** A folder's config, `mkdocs.yml` or `zensical.toml`, the command's flags and the defaults, merged. */
export interface Project {
  /** Absolute. */
  readonly dir: string;
  /** Everything of the project is read through this. */
  readonly files: ProjectFiles;
  /** Relative to the project, as every path below is. */
  readonly roots: readonly string[];
  /** The folders whose articles ship in the game. */
  readonly game: readonly string[];
  /** What is no part of the wiki, as lines of a `.gitignore` in each root. */
  readonly exclude: readonly string[];
  readonly privacy: PrivacySettings;
  /** The first is the default. */
  readonly locales: readonly [Locale, ...Locale[]];
  /** Whether they were declared. If not, a folder called `en` is a folder like any other. */
  readonly hasLanguages: boolean;
  readonly site: SiteSettings;
  readonly paths: StructurePaths;
  readonly vocabulary: Vocabulary;
  /** The default binding of each action. */
  readonly keys: Readonly<Record<string, string>>;
  /** The game's schema for a stage's `layout`. */
  readonly layout?: ZodType;
  /** Globs of the game's sources, which are scanned for `data-wiki-id`. */
  readonly sources: readonly string[];
  /** Stylesheets for article bodies in the game. */
  readonly styles: readonly string[];
  readonly nav?: Nav;
  /** By language, where one has its own. */
  readonly localNavs: ReadonlyMap<string, Nav>;
  /** The name of the file with which a folder arranges its part of the navigation, such as `.pages`. */
  readonly arrangementFile?: string;
  /** By language: what it calls each title in `nav`. */
  readonly navTitles: ReadonlyMap<string, ReadonlyMap<string, string>>;
  readonly moves: readonly Move[];
  readonly markdown: MarkdownSettings;
  readonly blogs: readonly Blog[];
  /** Globs by diagnostic code. */
  readonly silence: Readonly<Record<string, readonly string[]>>;
  readonly world?: WorldSettings;
  readonly configFile?: string;
  /** `mkdocs.yml` or `zensical.toml`, where the project has one. */
  readonly mkdocsFile?: string;
  /** Whether the wiki is an Obsidian vault. */
  readonly isVault: boolean;
  /** Every file that these settings were read from, with the modules that the config imports. */
  readonly inputs: readonly string[];
  /** The faults in those files. */
  readonly diagnostics: readonly Diagnostic[];
}
