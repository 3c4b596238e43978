import type { Nodes } from 'mdast';
import { words } from '../tree.ts';
import { endOf, type ParsedText, startOf } from './mdast.ts';

/** Stands for each character in which inline syntax is not to be looked for. */
export const BLANK = '\x01';

export interface Offsets {
  readonly start: number;
  readonly end: number;
}

export function rangeOf(node: Nodes): Offsets {
  return { start: startOf(node), end: endOf(node) };
}

export function isCode(node: Nodes): boolean {
  return node.type === 'code' || node.type === 'inlineCode';
}

/** `text` with `BLANK` for each character in `ranges`, line ends aside. */
export function blank(text: string, ranges: readonly Offsets[]): string {
  let result = '';
  let from = 0;
  for (const { start, end } of ranges.toSorted((a, b) => a.start - b.start)) {
    if (end <= from) continue;
    const first = Math.max(start, from);
    result +=
      text.slice(from, first) +
      text.slice(first, end).replace(/[^\n]+/g, (line) => BLANK.repeat(line.length));
    from = end;
  }
  return result + text.slice(from);
}

const VERBATIM = words('code inlineCode html definition image imageReference footnoteReference');

/** The parts of a node that are not prose. */
function verbatimRanges(node: Nodes, text: string): Offsets[] {
  if (node.type !== 'link' && node.type !== 'linkReference')
    return VERBATIM.has(node.type) ? [rangeOf(node)] : [];
  const { start, end } = rangeOf(node);
  const last = node.children.at(-1);
  if (!last || text[start] !== '[') return [{ start, end }];
  return [
    { start, end: start + 1 },
    { start: endOf(last), end },
  ];
}

/** A whole fence of code, for where CommonMark does not look for one: its lead, marks, info and lines. */
export const FENCED = /^([ \t>]*)(`{3,}|~{3,})([^`\n]*)\n((?:.*\n){0,500}?)\1\2[ \t]*$/gm;

const MARKUP = /<(pre|code|script|style)\b[\s\S]*?(?:<\/\1>|$)|<[^<>]*>/gi;

/** The tags and code in a piece of raw HTML. */
function markupRanges(node: Nodes, text: string): Offsets[] {
  const { start, end } = rangeOf(node);
  return Array.from(text.slice(start, end).matchAll(MARKUP), ({ 0: markup, index }) => ({
    start: start + index,
    end: start + index + markup.length,
  }));
}

/** Round and square brackets stay, since `\(` and `\[` may open math. */
const ESCAPE = /\\[!-'*-/:-@\\^-`{-~]/g;

/** The text with everything blanked in which inline syntax has no meaning. */
export function proseOf({ source: { text }, nodes }: ParsedText, inHtml = false): string {
  const ranges = nodes.flatMap((node) =>
    inHtml && node.type === 'html' ? markupRanges(node, text) : verbatimRanges(node, text),
  );
  return blank(text, ranges).replace(ESCAPE, BLANK + BLANK);
}
