import { JOINER } from '../parser/masks.ts';
import { type Rewrite, replacing } from '../source.ts';
import { type BlockRewrite, LINE_LEAD, type Syntax } from './syntax.ts';

/** An inline tag alone on its line, or a comment with text after it, starts a paragraph and no raw HTML. */
const INLINE_OPENING = new RegExp(
  String.raw`<(?<=^${LINE_LEAD}<)(?=(?:a|b|br|em|font|i|img|small|span|strong|sub|sup|u)\b[^<>\n]*>[ \t]*\n.|!--[^<>\n]*-->[ \t]*\S)`,
  'gm',
);

/** A space in a destination, unless a title follows it. */
const SPACED_DESTINATION = /\]\((?![\s<])[^()"'\n]{1,300}\.\w{2,4}(?:#[^()"'\n]{0,200})?(?=\)| ["'])/g;

/** A header, the line of dashes below it, and the rows that follow. */
const TABLE = /^(?=.*\|)(.+)\n([ \t>]*)(?=.*\|)(\|?[ \t]*:?-[-:| \t]*)$(?:\n.*\|.*)*/gm;
const CODE_SPAN = /(?<!`)(`{1,3})(?!`)[^`\n]+\1(?!`)/g;
const PIPE = /(?<!\\)\|/g;

function shifted(rewrites: readonly Rewrite[], by: number): Rewrite[] {
  return rewrites.map(({ start, end, text }) => ({ start: start + by, end: end + by, text }));
}

function cellsIn(row: string): number {
  const whole = row.replace(CODE_SPAN, 'code').replace(/\[\[[^[\]]*\]\]|\$[^$\s]+\$|\{\{[^{}]*\}\}/g, 'link');
  return whole.replace(/^[\s>]*\|?|(?<!\\)\|\s*$/g, '').split(PIPE).length;
}

/** A pipe in code parts no cells, and the line of dashes need not have as many cells as the header. */
function mendTable({
  0: table,
  1: header = '',
  2: lead = '',
  3: dashes = '',
  index,
}: RegExpExecArray): BlockRewrite[] {
  const start = index + header.length + 1 + lead.length;
  const pipes = Array.from(table.matchAll(CODE_SPAN)).flatMap((code) =>
    shifted(
      replacing(code[0], PIPE, () => '\\|'),
      index + code.index,
    ).map((pipe) => ({ ...pipe, decidedAt: start })),
  );
  const columns = dashes.match(/:?-+:?/g) ?? [];
  const wanted = cellsIn(header);
  if (wanted === columns.length || !/^[\s>]*\|/.test(header)) return pipes;
  const text = `|${Array.from({ length: wanted }, (_, column) => columns[column] ?? '-').join('|')}|`;
  return [...pipes, { start, end: start + dashes.length, text }];
}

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
        shifted(
          replacing(found, / /g, () => '%20'),
          index,
        ),
      ),
      ...(/-:?[ \t]*\||\|[ \t]*:?-/.test(text) ? Array.from(text.matchAll(TABLE)).flatMap(mendTable) : []),
    ];
  },
};
