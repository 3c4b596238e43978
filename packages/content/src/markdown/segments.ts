import type { Nodes } from 'mdast';
import type { Rewrite } from '../diagnostics/mapped-text.ts';
import { ParseContext } from './context.ts';
import { LIMITS, pastLimit } from './limits.ts';
import type { ParseOptions } from './page.ts';
import { readHead } from './parse-page.ts';
import { parseStructure } from './parser/dialects.ts';
import { bodySource, LEADING_MASK } from './parser/masks.ts';
import { endOf, startOf } from './parser/mdast.ts';
import type { Offsets } from './parser/prose.ts';
import { commentsInHtml, removal } from './syntax/comments.ts';
import { continuation } from './syntax/syntax.ts';

/** A `title` is a callout's or a tab's. `verbatim` is code, or the definition of a link. */
export type SegmentKind = 'heading' | 'title' | 'paragraph' | 'row' | 'html' | 'verbatim';

/** The content of one block, without the marks that make it a heading, an item or a quotation. */
export interface Segment extends Offsets {
  readonly kind: SegmentKind;
}

/** A page as segments, and the text between them. Offsets count in the text that `plainText` gives. */
export interface Segmented {
  readonly bodyStart: number;
  readonly segments: readonly Segment[];
  /** In order, each with the rest of a line that holds nothing else. */
  readonly comments: readonly Rewrite[];
}

const KINDS: Readonly<Partial<Record<Nodes['type'], SegmentKind>>> = {
  heading: 'heading',
  paragraph: 'paragraph',
  tableRow: 'row',
  html: 'html',
  code: 'verbatim',
  definition: 'verbatim',
};

/** What ends a block and names it. It is the same in every language. */
const NAME = { heading: /\s*\{:?\s*#[^{}\n]*\}$/, paragraph: /(?<=\S)\s+\^[A-Za-z\d-]+$/ };
const MARK_ALONE = /^[ \t>]*(?:[-*+:]|\d+[.)])[ \t]+$/;
const MDX_COMMENT = /\{\s*\/\*[\s\S]*?\*\/\s*\}/g;

/** A file's text with plain line ends, and no byte order mark. */
export function plainText(bytes: Buffer): string {
  return bodySource(bytes.toString()).text;
}

/** Throws if the text is past a limit. Snippets stay as the lines that ask for them. */
export async function segment(text: string, options: ParseOptions, isMdx: boolean): Promise<Segmented> {
  if (text.length > LIMITS.pageSize) throw pastLimit('This file', LIMITS.pageSize, 'characters');
  const { bodyStart } = readHead(text, options);
  const context = new ParseContext(text, options);
  const ofMdx = Array.from(
    isMdx ? text.slice(bodyStart).matchAll(MDX_COMMENT) : [],
    ({ 0: found, index }): Rewrite => ({
      start: bodyStart + index,
      end: bodyStart + index + found.length,
      text: '',
    }),
  );
  const body = bodySource(text, bodyStart);
  const shifted = ofMdx.map((each) => ({
    ...each,
    start: each.start - bodyStart,
    end: each.end - bodyStart,
  }));
  const parsed = await parseStructure(body.rewrite(shifted), context);
  const { source, root } = parsed;

  function segmentsIn(node: Nodes): Segment[] {
    let kind = KINDS[node.type];
    if (!kind) return 'children' in node ? node.children.flatMap(segmentsIn) : [];
    const inner = node.type === 'heading' || node.type === 'paragraph' ? node.children : [node];
    const [first, last] = [inner[0], inner.at(-1)];
    if (!first || !last) return [];
    let [start, content] = [startOf(first), source.text.slice(startOf(first), endOf(last))];
    const [mask = ''] = LEADING_MASK.exec(content) ?? [];
    if (mask) kind = 'title';
    else if (isMdx && /^(?:import|export)\s/.test(content)) kind = 'verbatim';
    // MDX has no indented code: that is the prose inside an element.
    else if (isMdx && node.type === 'code' && !/^\s*(?:```|~~~)/.test(content)) kind = 'html';
    if (kind === 'heading' || kind === 'paragraph') content = content.replace(NAME[kind], '');
    const words = kind === 'verbatim' || kind === 'html' ? content : content.slice(mask.length).trimStart();
    start += content.length - words.length;
    if (words.trim() === '') return [];
    const [from, to] = source.extent(start, start + words.trimEnd().length);
    return [{ kind, start: from, end: to }];
  }

  const spans = [
    ...context.comments,
    ...commentsInHtml(parsed),
    ...ofMdx.map(({ start, end }) => [start, end] as const),
  ];
  const comments = spans
    .sort(([a], [b]) => a - b)
    .map(([from, to]) => {
      const { start, end } = removal(text, from, to);
      // Alone after a mark, or as the term of a definition, it shapes the page, so an empty one stays.
      const isAfterMark = MARK_ALONE.test(text.slice(text.lastIndexOf('\n', from) + 1, from));
      const rest = text.slice(to, to + 200);
      const isShaping = text[from] === '<' && (isAfterMark ? /^[ \t]*\n/ : /^[ \t]*\n\s*:\s/).test(rest);
      const isAlone = isAfterMark || start !== from || end !== to;
      return isShaping && isAlone ? { start: from, end: to, text: '<!-- -->' } : { start, end, text: '' };
    });
  const segments = segmentsIn(root).filter((each) => visible(text, comments, each).trim() !== '');
  return { bodyStart, segments, comments };
}

/** A stretch of a text without its comments. */
export function visible(text: string, comments: readonly Rewrite[], { start, end }: Offsets): string {
  let [shown, from] = ['', start];
  for (const comment of comments) {
    if (comment.start >= end) break;
    if (comment.end <= from) continue;
    shown += text.slice(from, Math.max(from, comment.start)) + comment.text;
    from = comment.end;
  }
  return shown + text.slice(from, Math.max(from, end));
}

/** The marks that keep a further line inside the same quotes and items as the last line of `before`. */
function leadAfter(before: string): string {
  return continuation(before.slice(before.lastIndexOf('\n') + 1));
}

/** A segment as it would stand alone. `before` is what precedes it. */
export function unindented(content: string, before: string): string {
  const { length } = leadAfter(before);
  return length > 0 ? content.replace(new RegExp(String.raw`(?<=\n)[ \t>]{1,${length}}`, 'g'), '') : content;
}

export function indented(content: string, before: string): string {
  const lead = leadAfter(before);
  return content.replace(/\n(?=(.?))/g, (_, next: string) => `\n${next ? lead : lead.trimEnd()}`);
}
