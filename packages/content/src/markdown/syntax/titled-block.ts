import type { ParseContext } from '../context.ts';
import { type BuildBlock, indentedBlock } from '../parser/masks.ts';
import type { Offsets } from '../parser/prose.ts';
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

/** What stands between a line's first quote and its last, or the last before a comment. */
export function quotedTitle(line: string): Offsets | undefined {
  const start = line.indexOf('"') + 1;
  if (start === 0) return undefined;
  const beforeComment = line.slice(start).search(/"[ \t]*(?:%%|<!--)/);
  const close = beforeComment < 0 ? line.lastIndexOf('"') : start + beforeComment;
  return { start, end: close < start ? line.length : close };
}

/**
 * Rewrites the line that opens an admonition or a tab, from after `lead` to the end of `match`. The
 * `title`, a range of that line, stays in place, so that positions in it hold. So does a comment after it.
 */
export function titledBlock(
  match: RegExpExecArray,
  lead: string,
  title: Offsets | undefined,
  build: BuildBlock,
  context: ParseContext,
): BlockRewrite[] {
  const { 0: line, index } = match;
  const { start: open, end: close } = title ?? { start: line.length, end: line.length };
  const start = index + lead.length;
  const text = indentedBlock(context.masks.add(line.slice(lead.length, open), build));
  const end = index + close + line.slice(close).search(/%%|<!--|$/);
  return [
    { start, end: index + open, text },
    ...(close < line.length ? [{ start: index + close, end, text: '', decidedAt: start }] : []),
    ...endOfBody(match, lead),
  ];
}
