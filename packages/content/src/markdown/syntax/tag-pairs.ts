import { BLOCK_TAGS } from '../tree.ts';
import { LINE_LEAD } from './syntax.ts';

const TAG = /<(\/?)([a-z][a-z\d]*)(\s[^<>]*)?>/gi;
const LEAD = new RegExp(`(?:^|\\n)(${LINE_LEAD})(.*)$`);

/** A block element of raw HTML, found by its tags alone. Offsets are those of the text searched. */
export interface TagPair {
  readonly attributes: string;
  /** The indent and marks at the start of the line on which it opens. */
  readonly lead: string;
  readonly opensLine: boolean;
  readonly start: number;
  readonly contentStart: number;
  contentEnd?: number;
  end?: number;
}

/** The block elements that a text opens, in that order, each with its closing tag if it has one. */
export function tagPairs(text: string): TagPair[] {
  const pairs: TagPair[] = [];
  const openByTag = new Map<string, TagPair[]>();
  for (const { 0: found, 1: closes, 2: name = '', 3: attributes = '', index } of text.matchAll(TAG)) {
    const tag = name.toLowerCase();
    if (!BLOCK_TAGS.has(tag)) continue;
    const open = openByTag.get(tag) ?? [];
    openByTag.set(tag, open);
    if (closes) {
      Object.assign(open.pop() ?? {}, { contentEnd: index, end: index + found.length });
      continue;
    }
    const [, lead = '', before] = LEAD.exec(text.slice(Math.max(0, index - 200), index)) ?? [];
    if (before?.includes('`')) continue;
    const pair = {
      attributes,
      lead,
      opensLine: before === '',
      start: index,
      contentStart: index + found.length,
    };
    open.push(pair);
    pairs.push(pair);
  }
  return pairs;
}
