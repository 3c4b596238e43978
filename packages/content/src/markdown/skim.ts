import type { Heading as HeadingNode } from 'mdast';
import type { Range } from '../diagnostics/diagnostic.ts';
import { ParseContext } from './context.ts';
import { LIMITS, pastLimit } from './limits.ts';
import type { Span } from './page.ts';
import { bodySource } from './parser/masks.ts';
import { endOf, parse, startOf } from './parser/mdast.ts';
import { commentsInHtml, parseUncommented } from './syntax/comments.ts';

export interface BodyHeading extends Range {
  readonly depth: number;
  /** As typed, without the `#` marks. */
  readonly text: string;
  /** From its first `#` to the end of its line, before the line end. */
  readonly span: Span;
}

export interface Skim {
  /** The top-level `#` headings: none in a fence, quote, list or comment. */
  readonly headings: BodyHeading[];
  /** Comments of both kinds outside code, with their marks, in order. */
  readonly comments: Span[];
}

/**
 * Finds the parts of a file's text from `bodyStart` on, for a reader that keeps its prose as typed.
 * Throws if the text is past a limit.
 */
export async function skimBody(text: string, bodyStart = 0): Promise<Skim> {
  if (text.length > LIMITS.pageSize) throw pastLimit('This file', LIMITS.pageSize, 'characters');
  const context = new ParseContext(text, {});
  const parsed = await parseUncommented(bodySource(text, bodyStart), parse, context);
  const { source, root } = parsed;
  const spanOf = (start: number, end: number): Span => [source.origin(start), source.origin(end - 1) + 1];

  const headings = root.children
    .filter((node): node is HeadingNode => node.type === 'heading')
    .filter(({ position }) => position?.start.line === position?.end.line)
    .map((node) => {
      const words = node.children.filter(({ type }) => type !== 'html');
      const [first] = words;
      const typed = first ? source.text.slice(startOf(first), endOf(words.at(-1) ?? first)) : '';
      const span = spanOf(startOf(node), endOf(node));
      return { depth: node.depth, text: typed.trim(), span, ...context.locate(span) };
    });

  return { headings, comments: [...context.comments, ...commentsInHtml(parsed)].sort(([a], [b]) => a - b) };
}
