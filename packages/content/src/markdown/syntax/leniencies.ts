import { replacing } from '../mapped-text.ts';
import { JOINER } from '../parser/masks.ts';
import { mendTables } from './loose-tables.ts';
import { LINE_LEAD, type Syntax } from './syntax.ts';

/** An inline tag alone on its line, or a comment with text after it, starts a paragraph and no raw HTML. */
const INLINE_OPENING = new RegExp(
  String.raw`<(?<=^${LINE_LEAD}<)(?=(?:a|b|br|em|font|i|img|small|span|strong|sub|sup|u)\b[^<>\n]*>[ \t]*\n.|!--[^<>\n]*-->[ \t]*\S)`,
  'gm',
);

/** A space in a destination, unless a title follows it. */
const SPACED_DESTINATION = /\]\((?![\s<])[^()"'\n]{1,300}\.\w{2,4}(?:#[^()"'\n]{0,200})?(?=\)| ["'])/g;

/** What both Obsidian and Python-Markdown accept, and CommonMark reads otherwise. */
export const leniencies: Syntax = {
  blocks({ text }, { isLenient }) {
    if (!isLenient) return [];
    return [
      ...Array.from(text.matchAll(INLINE_OPENING), ({ index }) => ({
        start: index,
        end: index,
        text: JOINER,
        decidedAt: index - 1,
      })),
      ...Array.from(text.matchAll(SPACED_DESTINATION)).flatMap(({ 0: found, index }) =>
        replacing(found, / /g, () => '%20', index),
      ),
      ...mendTables(text),
    ];
  },
};
