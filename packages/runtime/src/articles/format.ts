/** An article's ID, or `article#section` for a heading with an explicit `{#section}`. */
export type ContentRef = string;

/**
 * A node of a sanitised tree: text, or `[tag, attributes, ...children]` with HTML's own names.
 * `svg` and `math` open their namespaces. These attributes are the compiler's, never an author's:
 *
 * - `data-section`, on a `section` that wraps a heading with an explicit ID and all under it.
 * - `data-article` and `data-anchor`, on an `a`: the target of a link. On a `div.embed`: its source.
 * - `data-gate`, on any element: it is withheld until the unlock with that target is open.
 * - `data-live`, on a `span`: `key.action`, `fact.name` or `flag.name`. Its text is the fallback.
 * - `data-speaker`, `data-mood` and `data-portrait`, on a `p` of a script: a spoken line. Its first child
 *   is the speaker's name and a colon. A script's sections are not nested, and have no heading.
 * - `data-asset`, in a bundle: the name of the attribute whose URL is relative to the bundle.
 */
export type TreeNode = string | TreeElement;
export type TreeElement = readonly [tag: string, attributes: Attributes, ...children: TreeNode[]];
export type Attributes = Readonly<Record<string, string>>;

/** @asType integer */
export type Integer = number;

/** Something that is withheld until every unlock in `gates`, named by its target, is open. */
export interface Gated {
  readonly gates?: readonly ContentRef[];
}

export interface Backlink extends Gated {
  readonly id: string;
}

export interface ArticleBody {
  /** Without the title, which each surface draws itself. An infobox is part of it. */
  readonly tree: readonly TreeNode[];
  /** Relative to the bundle, or absolute. */
  readonly cover?: string;
  readonly tags?: readonly string[];
  readonly related?: readonly string[];
  readonly backlinks?: readonly Backlink[];
  /** The language it is written in, where that is not the reader's. */
  readonly fallback?: string;
}

export interface ArticleSummary {
  /** Plain text: the `summary` key, else the opening words. */
  readonly text: string;
  /** The opening paragraph, with its links, for a tooltip. */
  readonly lead?: readonly TreeNode[];
}

/** One group of the contents. Articles are given by position in `BundleIndex.articles`. */
export interface Category {
  /** Empty for articles that have none. */
  readonly name: string;
  readonly articles: readonly Integer[];
}

/** The plain text under one heading, for search. An article's first passage has its title as `heading`. */
export interface Passage extends Gated {
  readonly id: string;
  readonly anchor?: string;
  readonly heading: string;
  readonly text: string;
  /** The article's, on its first passage alone. @unchecked */
  readonly aliases?: readonly string[];
  /** The article's, on its first passage alone. @unchecked */
  readonly tags?: readonly string[];
  /** On the first passage: the language that the article is written in, where that is not the reader's. @unchecked */
  readonly fallback?: string;
}

/** What search knows of a language. Its words are without case or accents. */
export interface Grammar {
  /** Words that say nothing of what is sought: how, the, of. */
  readonly functionWords: readonly string[];
  /** Groups of endings that may take each other's place on a word. */
  readonly endings: readonly (readonly string[])[];
  /** Articles and prepositions that are joined to the next word. */
  readonly prefixes: readonly string[];
  /** Whether it makes compounds freely, as German does. */
  readonly joinsWords: boolean;
}

/** The passages of one article that the same unlocks withhold. */
export interface WithheldPart extends Gated {
  /** A position in `BundleIndex.articles`. */
  readonly article: Integer;
}

/** Every term that search can find. The postings of term `n` are entry `n % chunkSize` of their chunk. */
export interface TermList {
  /** @unchecked */
  readonly grammar: Grammar;
  /** Postings number these on from the last article. @unchecked */
  readonly withheld: readonly WithheldPart[];
  /** Sorted. `fire#2` stands for `fire` in a title or alias of two terms. */
  readonly terms: readonly string[];
  readonly chunkSize: Integer;
}
