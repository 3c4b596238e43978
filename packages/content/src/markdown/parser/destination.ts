import type { Definition, Image, Link } from 'mdast';
import { endOf, startOf } from './mdast.ts';

/** The offset of the `]` that closes the text of a link or an image, or the label of a definition. */
function labelEnd(node: Link | Image | Definition, text: string): number {
  const last = node.type === 'link' ? node.children.at(-1) : undefined;
  if (last) return text.indexOf(']', endOf(last));
  let depth = 0;
  for (let at = startOf(node); at < endOf(node); at++) {
    if (text[at] === '\\') at++;
    else if (text[at] === '[') depth++;
    else if (text[at] === ']' && --depth <= 0 && /[(:]/.test(text[at + 1] ?? '')) return at;
  }
  return -1;
}

const LEAD = /[ \t]*(?:\n[ \t>]*)?/y;
const BRACKETED = /<(?:\\.|[^\\>\n])*>/y;

/** Where the destination stands in `text`, with its angle brackets. An autolink has none. */
export function destinationRange(
  node: Link | Image | Definition,
  text: string,
): [number, number] | undefined {
  const close = /[[!]/.test(text[startOf(node)] ?? '') ? labelEnd(node, text) : -1;
  if (close < 0) return undefined;
  LEAD.lastIndex = close + 2;
  LEAD.test(text);
  const start = LEAD.lastIndex;
  BRACKETED.lastIndex = start;
  if (BRACKETED.test(text)) return [start, BRACKETED.lastIndex];
  let end = start;
  for (let depth = 0; end < endOf(node) && text.charCodeAt(end) > 32; end++) {
    if (text[end] === '\\') end++;
    else if (text[end] === '(') depth++;
    else if (text[end] === ')' && --depth < 0) break;
  }
  return end > start ? [start, Math.min(end, endOf(node))] : undefined;
}
