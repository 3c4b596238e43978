import type { TreeNode } from '@waylore/runtime';
import type { Fault, Range, Span } from '../diagnostics/diagnostic.ts';

export type { Span };

export interface Heading extends Range {
  readonly depth: number;
  readonly text: string;
  /** Its ID in the tree: the explicit one, else Zensical's. */
  readonly id: string;
  /** Whether it opens a section: it has an explicit ID, and stands in no list, callout or other block. */
  readonly explicit: boolean;
  /** The explicit sections that hold it, outermost first, its own included. */
  readonly sections: readonly string[];
}

/** A link, an embed or a media source, as written. The page's tree points at it by `data-ref`. */
export interface Reference extends Range {
  /** `embed` is `![…]` in either syntax, or a `src`. Its target decides whether it is media or a page. */
  readonly kind: 'link' | 'embed';
  readonly syntax: 'markdown' | 'wikilink' | 'html';
  /** Percent-decoded, without query or anchor. Empty for the page itself. */
  readonly path: string;
  /** Percent-decoded, without the `#`. A block is `^id`. */
  readonly anchor?: string;
  /** A wikilink's text, or its size, where it has one. */
  readonly label?: string;
  /** The destination as typed (in the definition, for a reference-style link); a wikilink whole. */
  readonly span?: Span;
  /** The explicit sections that hold it, outermost first. */
  readonly sections: readonly string[];
}

/** `{{data.…}}`, `{{key.…}}`, `{{fact.…}}` or `{{flag.…}}`. In the tree it is a `span` with `data-value`, its index. */
export interface Placeholder extends Range {
  /** What stands between the braces, trimmed. */
  readonly text: string;
  /** Whether it is a paragraph of its own, so that it may become a table. */
  readonly block: boolean;
}

/** A snippet that `--8<--` asks for. Its range is that of its path, or of the snippet that brings it in. */
export interface Include extends Range {
  /** As typed, without lines or section. */
  readonly path: string;
  /** The path, where the page itself spells it. */
  readonly span?: Span;
}

/** A change to a file's text that mends a fault. */
export interface Edit {
  readonly span: Span;
  readonly text: string;
}

/** What a file says of its own privacy. */
export interface PrivateMark {
  readonly isPrivate: boolean;
  /** What leaves it in doubt. */
  readonly faults: readonly Fault[];
}

/** All that linking needs of a page. It is plain JSON, cached apart from the tree. */
export interface PageFacts {
  /** Keys as typed. Every scalar is the text as typed, and an empty value is `null`. */
  readonly frontmatter: Readonly<Record<string, unknown>>;
  /** The words of a `summary` or `description` that is written in Markdown, by its key. */
  readonly plainWords?: Readonly<Record<string, string>>;
  /** Where each top-level key stands. */
  readonly keys: Readonly<Record<string, Range>>;
  /** Absent where it says nothing of its privacy. */
  readonly mark?: PrivateMark;
  /** The heading that is the page's title. It is not in the tree. */
  readonly opening?: Heading;
  readonly headings: readonly Heading[];
  /** Every other ID that a link may point at: blocks (`^id`), attributes, raw HTML, footnotes. */
  readonly ids: readonly string[];
  readonly references: readonly Reference[];
  readonly placeholders: readonly Placeholder[];
  /** `#tags` in the text. */
  readonly tags: readonly string[];
  /** The snippet files that it asked for, found or not. */
  readonly includes: readonly Include[];
  readonly faults: readonly Fault[];
}

/** This attribute lists the sections that hold the definition of an element's `title`, and do not hold the element. */
export const TITLE_SOURCES = 'data-title-from';

/** This attribute names one of the project's own icons. Its file is no part of the page, and so is read later. */
export const OWN_ICON = 'data-own-icon';

export interface Page {
  readonly facts: PageFacts;
  /** Sanitised, with its references and placeholders still open. */
  readonly tree: readonly TreeNode[];
}

export interface ParseOptions {
  /** The text of a `--8<--` snippet, or undefined where there is none that may be published. */
  readonly include?: (path: string) => string | undefined;
  /** Snippets added to the end of every page. */
  readonly append?: readonly string[];
  /** For a Zensical or MkDocs project: where Python-Markdown and CommonMark disagree, the former wins. */
  readonly pythonMarkdown?: boolean;
  /** For an Obsidian vault: where Obsidian is more forgiving than CommonMark, it wins. */
  readonly obsidian?: boolean;
  /** Whether a single line end is a line break, as in Obsidian and with `nl2br`, and not a space. */
  readonly lineBreaks?: boolean;
  /** For a GitHub wiki: a wikilink's label comes before its page, and one that names an image shows it. */
  readonly githubWiki?: boolean;
  /** The SVG files of the project's own icons, by shortcode. */
  readonly icons?: Readonly<Record<string, string>>;
  readonly headingIds?: SlugStyle;
  /** Without it, a tab's ID is its heading's and then its own title. */
  readonly tabIds?: SlugStyle & { readonly afterHeading: boolean };
}

/** How MkDocs is told to make an ID of a title. */
export interface SlugStyle {
  readonly separator: string;
  /** PyMdown's `slugify` keeps the letters of every script, in this case. Without it, only ASCII is left. */
  readonly letters?: 'lower' | 'typed';
}
