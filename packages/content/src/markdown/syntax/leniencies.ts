import { type Rewrite, replacing } from '../../diagnostics/mapped-text.ts';
import { JOINER } from '../parser/masks.ts';
import { BLANK } from '../parser/prose.ts';
import { type BlockRewrite, LINE_LEAD, type Prose, type Syntax } from './syntax.ts';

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

/** The line of dashes below a header, and the rows that follow it. */
const BODY = /\n([ \t>]*)(?=[|:-])(?=.*\|)((?:\|[ \t]*)?:?-[-:| \t]*)$((?:\n[^|\n]*\|.*)*)/gm;
const CODE_SPAN = /`(?<!``)(`{0,2})[^`\n]+\1`(?!`)/g;
const PIPE = /\|(?<!\\\|)/g;
const WHOLE = /\[\[[^[\]]*\]\]|\$[^$\s]+\$|\{\{[^{}]*\}\}/g;
const LEAD = new RegExp(`^${LINE_LEAD}\\|?`);

function cellsIn(row: string): number {
  const cells = row.replace(CODE_SPAN, 'code').replace(WHOLE, 'link').replace(LEAD, '').split(PIPE);
  return cells.at(-1)?.trim() ? cells.length : cells.length - 1;
}

function mendTable({
  0: body,
  1: lead = '',
  2: dashes = '',
  3: rows = '',
  index,
  input,
}: RegExpExecArray): BlockRewrite[] {
  const headerStart = input.lastIndexOf('\n', index - 1) + 1;
  const header = input.slice(headerStart, index);
  if (!header.includes('|')) return [];
  const start = index + 1 + lead.length;
  const pipes = Array.from((header + body).matchAll(CODE_SPAN))
    .flatMap((code) => replacing(code[0], PIPE, () => '\\|', headerStart + code.index))
    .map((pipe) => ({ ...pipe, decidedAt: start }));
  const columns = dashes.match(/:?-+:?/g) ?? [];
  const headed = cellsIn(header);
  if (headed === columns.length) return pipes;

  const width = rows.split('\n').reduce((widest, row) => Math.max(widest, cellsIn(row)), Math.max(headed, 1));
  const padding = (header.trimEnd().endsWith('|') ? '' : '|') + ' |'.repeat(width - headed);
  const text = `|${Array.from({ length: width }, (_, column) => columns[column] ?? '-').join('|')}|`;
  return [
    ...pipes,
    { start: index, end: index, text: padding, decidedAt: start },
    { start, end: start + dashes.length, text },
  ];
}

/** A pipe in code parts no cells, and a header and its line of dashes need not have as many cells. */
function mendTables(text: string): BlockRewrite[] {
  return Array.from(text.matchAll(BODY)).flatMap(mendTable);
}

const CJK = /[\u1100-\u11ff\u2e80-\ua4cf\uac00-\ud7af\uf900-\ufaff\ufe30-\ufe4f\uff00-\uffef\ud840-\ud8bf]/;
const PUNCTUATION = new RegExp(`[\\p{P}\\p{S}${BLANK}]`, 'u');
const LETTER = /[\p{L}\p{N}]/u;

/**
 * CommonMark will not close `**水源。**です`, as it expects a space after punctuation. In scripts that are
 * written without spaces, an unseen letter goes between the marks and the punctuation.
 */
function cjkJoiners({ text }: Prose): Rewrite[] {
  if (!CJK.test(text)) return [];
  return Array.from(text.matchAll(/\*+|~~/g)).flatMap(({ 0: marks, index }) => {
    const end = index + marks.length;
    const [before, after] = [text[index - 1] ?? ' ', text[end] ?? ' '];
    if (!CJK.test(before + after)) return [];
    if (PUNCTUATION.test(before) && LETTER.test(after)) return [{ start: index, end: index, text: JOINER }];
    return LETTER.test(before) && PUNCTUATION.test(after) ? [{ start: end, end, text: JOINER }] : [];
  });
}

const BOLD = /(?<!\*)\*\*(?![\s*])([^*\n]{1,300})\*\*(?!\*)/g;

/** Obsidian and Python-Markdown close `**Name:**text` and `**Name: **text`, and open `a**(b)**`. */
function boldJoiners({ text }: Prose): Rewrite[] {
  const joiners: Rewrite[] = [];
  const join = (at: number): number => joiners.push({ start: at, end: at, text: JOINER });
  for (const { 0: found, 1: content = '', index } of text.matchAll(BOLD)) {
    const [before, after] = [text[index - 1] ?? ' ', text[index + found.length] ?? ' '];
    const last = content.charAt(content.length - 1);
    // These marks may close bold text that holds an asterisk or a line end.
    if (/\S/.test(before) && text.slice(Math.max(0, index - 300), index).split('**').length % 2 === 0)
      continue;
    if (LETTER.test(before) && PUNCTUATION.test(content.charAt(0))) join(index + 2);
    if (last === ' ' || (PUNCTUATION.test(last) && LETTER.test(after))) join(index + found.length - 2);
  }
  return joiners;
}

export function emphasisJoiners(prose: Prose, isLenient: boolean): Rewrite[] {
  return [...cjkJoiners(prose), ...(isLenient ? boldJoiners(prose) : [])];
}
