import { type BuildBlock, indentedBlock } from '../parser/masks.ts';
import type { Reading } from '../reading.ts';
import { type BlockRewrite, continuation } from './syntax.ts';

function columnAfter(lead: string): number {
  let column = 0;
  for (const character of lead) column += character === '\t' ? 4 - (column % 4) : 1;
  return column;
}

/** The first line that is not indented ends the block, where CommonMark would let it go on a paragraph. */
function endOfBody({ 0: opening, index, input }: RegExpExecArray, lead: string): BlockRewrite[] {
  const bodyColumn = columnAfter(lead) + 4;
  const line = /\n([ \t>]*)([^\n]*)/y;
  line.lastIndex = index + opening.length;
  let belowText = false;
  for (let match = line.exec(input); match; match = line.exec(input)) {
    const [, indent = '', content] = match;
    if (content && columnAfter(indent) < bodyColumn) {
      const blankLine = { start: match.index, end: match.index, text: `\n${continuation(lead)}` };
      return belowText ? [{ ...blankLine, decidedAt: index + lead.length }] : [];
    }
    belowText = Boolean(content);
  }
  return [];
}

/**
 * Rewrites the line that opens an admonition or a tab, from after `lead` to the end of `match`. The
 * title, between the first quote and the last, stays in place, so that positions in it hold.
 */
export function titledBlock(
  match: RegExpExecArray,
  lead: string,
  build: BuildBlock,
  reading: Reading,
): BlockRewrite[] {
  const line = match[0];
  const [start, end] = [match.index + lead.length, match.index + line.length];
  const [open, close] = [line.indexOf('"'), line.lastIndexOf('"')];
  const text = indentedBlock(
    reading.masks.add(line.slice(lead.length, open < 0 ? undefined : open + 1), build),
  );
  return [
    { start, end: open < 0 ? end : match.index + open + 1, text },
    ...(close > open ? [{ start: match.index + close, end, text: '', decidedAt: start }] : []),
    ...endOfBody(match, lead),
  ];
}
