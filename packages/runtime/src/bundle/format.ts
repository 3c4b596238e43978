import type {
  ArticleBody,
  ArticleSummary,
  Category,
  Integer,
  Passage,
  TermList,
  TreeNode,
} from '../articles/format.ts';
import type { Encounter } from '../encounters/format.ts';
import type { Objective } from '../objectives/format.ts';
import type { Stage } from '../tutorial/format.ts';
import type { Unlock } from '../unlocks/format.ts';

export const BUNDLE_FORMAT = 2;

export interface Diagnostic {
  readonly code: string;
  readonly severity: 'error' | 'warning' | 'note';
  /** Relative to the project, with forward slashes. */
  readonly file: string;
  readonly line: Integer;
  readonly column: Integer;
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
  readonly format: typeof BUNDLE_FORMAT;
  /** The first is the default. */
  readonly locales: readonly BundleLocale[];
  /** IDs. The article at position `n` is entry `n % chunkSize` of chunk `floor(n / chunkSize)`. */
  readonly articles: readonly string[];
  readonly chunkSize: Integer;
  /** The general article: the wiki's front page. */
  readonly home?: string;
  /** Those of `articles` that are scripts. They are in no contents, search file or backlink. */
  readonly scripts?: readonly string[];
  /** Former article IDs, each with the ID that it has now. A section's is `article#section` on both sides. */
  readonly previousIds: Readonly<Record<string, string>>;
  /** Former names of maps and flags, likewise. */
  readonly previousMaps?: Readonly<Record<string, string>>;
  readonly previousFlags?: Readonly<Record<string, string>>;
  /** The former IDs of everything, by `kind:id`. A save records them, for when the content is rolled back. */
  readonly renames?: Readonly<Record<string, readonly string[]>>;
  /** Flags and sections that were released and are gone, so that a save can be told to hold them. */
  readonly goneFlags?: readonly string[];
  readonly goneSections?: readonly string[];
  readonly encounters: readonly Encounter[];
  /** Map-local encounters, by map. */
  readonly maps: Readonly<Record<string, readonly Encounter[]>>;
  readonly stages: readonly Stage[];
  readonly objectives?: readonly Objective[];
  readonly unlocks: readonly Unlock[];
  /** Flags that an outcome adds to. They are 0 until they are set. */
  readonly counters?: readonly string[];
  /** Whether any encounter draws by chance, so that a save needs a seed. */
  readonly drawsByChance?: boolean;
  /** The default binding of each action, for `{{key.action}}`. */
  readonly keys: Readonly<Record<string, string>>;
  /** Paths of data that loads on request, by name: `world` and its `prose`, where the project has one. */
  readonly data: Readonly<Record<string, string>>;
  /** Paths of the project's stylesheets for article bodies. */
  readonly styles: readonly string[];
  /** In a development bundle only. @unchecked */
  readonly diagnostics?: readonly Diagnostic[];
}

/** What a language needs at the start. */
export interface BundleText {
  /** In the order of `BundleIndex.articles`. */
  readonly titles: readonly string[];
  /**
   * With the default language's where this one has none, and the built-in labels. A heading that labels a
   * topic or a step is under `article#section`.
   */
  readonly strings: Readonly<Record<string, string>>;
}

/**
 * The JSON files of a bundle, by name without a chunk's number or a hash.
 * The runtime's check of a loaded file and `bundle.schema.json` are both made from this type.
 */
export interface BundleFiles {
  index: BundleIndex;
  /** Each text of the world, with its tree. The files after this one are in a language's folder. */
  prose: Readonly<Record<string, readonly TreeNode[]>>;
  text: BundleText;
  contents: readonly Category[];
  terms: TermList;
  /**
   * For each term, the articles and withheld parts that hold it: 32 times the distance from the last,
   * plus a weight of 0 to 31.
   */
  postings: readonly (readonly Integer[])[];
  passages: readonly (readonly Passage[])[];
  bodies: readonly ArticleBody[];
  summaries: readonly ArticleSummary[];
}
