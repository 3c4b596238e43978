import { LIMITS } from '../limits.ts';
import { JOINER } from '../parser/masks.ts';
import { FENCED } from '../parser/prose.ts';
import { BLOCK_TAGS } from '../tree.ts';
import { type BlockRewrite, continuation, LINE_LEAD, type Syntax } from './syntax.ts';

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

const MARKDOWN_ATTRIBUTE = /\smarkdown(?:\s*=\s*["']?(?:1|block|span)\b|\s|$)/;

export function holdsMarkdown({ attributes }: TagPair): boolean {
  return MARKDOWN_ATTRIBUTE.test(attributes);
}

/** A blank line after the tag that ends at `at`, which ends CommonMark's raw HTML inside the same blocks. */
function blankLineAfter(text: string, at: number, lead: string, decidedAt: number): BlockRewrite {
  const endsLine = /^[ \t]*(?:\n|$)/.test(text.slice(at, at + 80));
  return {
    start: at - 1,
    end: at,
    text: `>\n${lead}${endsLine ? '' : `\n${lead}`}`,
    inHtml: true,
    decidedAt,
  };
}

/** The indent that only lays out the HTML, as before a nested tag or an image, and makes no code block. */
function layoutIndent(text: string, { attributes, lead, contentStart }: TagPair): string {
  const [, indent = '', first = ''] =
    /^[ \t]*\n+([ \t]*)(.)/.exec(text.slice(contentStart, contentStart + 400)) ?? [];
  return /[<!]/.test(first) || attributes.includes('span') ? indent.slice(lead.length) : '';
}

function dedent(text: string, pair: TagPair, indent: string): BlockRewrite[] {
  const content = indent ? text.slice(pair.contentStart, pair.contentEnd ?? pair.contentStart) : '';
  return Array.from(content.matchAll(/\n/g), ({ index }) => pair.contentStart + index + 1 + pair.lead.length)
    .filter(
      (start) => text.startsWith(indent, start) && text.slice(start - pair.lead.length, start).trim() === '',
    )
    .map((start) => ({ start, end: start + indent.length, text: '', inHtml: true, decidedAt: pair.start }));
}

/** Ends a raw element's HTML at its closing tag, where Markdown follows on the next line. */
export function endOfRaw(text: string, { start, end }: TagPair, lead: string): BlockRewrite[] {
  const beforeMarkdown =
    end !== undefined &&
    /^[ \t]*\n[ \t]*(?:[^\s<]|<(?:b|em|i|small|span|strong)\b)/.test(text.slice(end, end + 80));
  return beforeMarkdown ? [blankLineAfter(text, end, lead, start)] : [];
}

/** `<div markdown>`: the content of the element is Markdown, with or without blank lines around it. */
export const markdownInHtml: Syntax = {
  blocks({ text }, { options }) {
    if (!/<[^<>]*\smarkdown\b/.test(text)) return [];
    /** The elements around the one being read, each with all the indent that is taken off its content. */
    const around: { end: number; removed: number; raw: boolean; isClosed?: boolean }[] = [];
    return tagPairs(text).flatMap((pair) => {
      while ((around.at(-1)?.end ?? text.length) <= pair.start) around.pop();
      const { removed = 0, raw = true, isClosed = false } = around.at(-1) ?? {};
      const lead = continuation(pair.lead).slice(0, Math.max(0, pair.lead.length - removed));
      const { start, contentStart, contentEnd, end } = pair;
      // Python-Markdown reads nothing in raw HTML at the margin. Where that is indented, it would become code here.
      if (!holdsMarkdown(pair) || (isClosed && isNested(lead))) {
        const closes =
          options.pythonMarkdown && pair.opensLine && !isNested(pair.lead) && around.length === 0;
        if (end !== undefined) around.push({ end, removed, raw: true, isClosed: isClosed || closes });
        return raw ? [] : endOfRaw(text, pair, lead);
      }
      const opening = blankLineAfter(text, contentStart, lead, start);
      if (contentEnd === undefined || end === undefined) return [opening];
      const indent = around.length < LIMITS.nesting ? layoutIndent(text, pair) : '';
      around.push({ end, removed: removed + indent.length, raw: false });
      const ownLine = {
        start: contentEnd,
        end: contentEnd,
        text: `\n${lead}`,
        inHtml: true,
        decidedAt: start,
      };
      return [opening, ...dedent(text, pair, indent), ownLine, blankLineAfter(text, end, lead, start)];
    });
  },
};

const TAG_LINE = new RegExp(String.raw`<(?<=^(${LINE_LEAD})<)\/?([a-z][a-z\d]*)(?=[\s/>])`, 'gim');
/** There, a line of text would be one more row of the table. */
const BELOW_ROW = /\|[ \t]*\n.*$/;

/** Whether a lead has the indent of a block's body, or the mark of a quote, list item or definition. */
export function isNested(lead: string): boolean {
  return /\S| {4}|\t/.test(lead);
}

/**
 * To Python-Markdown, raw HTML starts only at the margin. In an admonition, a tab, a list or a quote, a tag is part
 * of a paragraph, and the Markdown beside it is read. An unseen letter before the tag tells CommonMark so.
 */
export const nestedHtml: Syntax = {
  blocks({ text }, { options }) {
    const lines = options.pythonMarkdown ? Array.from(text.matchAll(TAG_LINE)) : [];
    const nested = lines.filter(
      ([, lead = '', tag = '']) => isNested(lead) && tag !== 'pre' && BLOCK_TAGS.has(tag.toLowerCase()),
    );
    if (nested.length === 0) return [];
    // A rewrite in code would be taken back, at the cost of another parse.
    const prose = text.replace(FENCED, (code) => ' '.repeat(code.length));
    const own = new Set(
      tagPairs(text)
        .filter(holdsMarkdown)
        .flatMap(({ start, contentEnd }) => [start, contentEnd]),
    );
    return nested
      .filter(
        ({ index }) =>
          prose[index] === '<' &&
          !own.has(index) &&
          !BELOW_ROW.test(text.slice(Math.max(0, index - 80), index)),
      )
      .map(({ index }) => ({ start: index, end: index, text: JOINER, decidedAt: index - 1 }));
  },
};
