import { replacing } from '../mapped-text.ts';
import { type BlockRewrite, LINE_LEAD } from './syntax.ts';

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
export function mendTables(text: string): BlockRewrite[] {
  return Array.from(text.matchAll(BODY)).flatMap(mendTable);
}
