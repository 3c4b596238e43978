import type { MappedText, Rewrite } from '../../diagnostics/mapped-text.ts';
import { withoutComments } from '../../yaml/comments.ts';
import type { ParseContext } from '../context.ts';
import type { Draft, DraftElement } from '../draft.ts';
import type { Span } from '../page.ts';
import { holdsMask, JOINER } from '../parser/masks.ts';
import type { Offsets } from '../parser/prose.ts';

/** A rewrite of block syntax as CommonMark. It is taken back if the parser then finds it inside code. */
export interface BlockRewrite extends Rewrite {
  /** Whether it also holds inside raw HTML. */
  readonly inHtml?: boolean;
  /** The offset that must be outside code, where that is not `start`. */
  readonly decidedAt?: number;
}

/** A piece of inline syntax, and what it stands for. */
export interface Token extends Offsets {
  readonly meaning: Draft;
}

/** The text in which inline syntax is looked for. */
export interface Prose {
  /** The source with `BLANK` for each character of code, HTML, addresses, escapes and earlier tokens. */
  readonly text: string;
  /** The text as typed, at the same offsets. */
  readonly source: MappedText;
}

/**
 * One syntax beyond CommonMark and GFM. `transform` runs on the pages in which one of the other two
 * found something.
 */
export interface Syntax {
  blocks?(source: MappedText, context: ParseContext): BlockRewrite[];
  inline?(prose: Prose, context: ParseContext): Token[] | Promise<Token[]>;
  /** Whether `inline` also looks at the text between the tags of raw HTML. */
  readonly inHtml?: boolean;
  readonly transform?: (root: DraftElement, context: ParseContext) => void;
}

/** A token for each match of a global pattern that `read` gives a meaning. `raw` is the match as typed. */
export function tokensOf(
  { text, source }: Prose,
  pattern: RegExp,
  read: (raw: string, match: RegExpExecArray) => Draft | undefined,
): Token[] {
  const tokens: Token[] = [];
  for (const match of text.matchAll(pattern)) {
    const end = match.index + match[0].length;
    const raw = source.text.slice(match.index, end);
    // A match that runs into the opening of a block is no token.
    const meaning = holdsMask(raw) ? undefined : read(withoutComments(raw.replaceAll(JOINER, '')), match);
    if (meaning !== undefined) tokens.push({ start: match.index, end, meaning });
  }
  return tokens;
}

/** Where a match in the prose stands in the file. */
export function extentOf({ 0: found, index }: RegExpExecArray, { source }: Prose): Span {
  return source.extent(index, index + found.length);
}

/** What may stand before a block on its line: indents, and the marks of quotes, list items and definitions. */
export const LINE_LEAD = String.raw`[ \t>]*(?:(?:[-*+:]|\d{1,9}[.)])[ \t][ \t>]*)?`;

/** The lead that keeps a following line inside the same quotes and list items as a line with `lead`. */
export function continuation(lead: string): string {
  return lead.replace(/[^\t>]/g, ' ');
}
