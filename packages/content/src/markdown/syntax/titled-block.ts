import type { BuildBlock } from '../parser/masks.ts';
import type { Reading } from '../reading.ts';
import { type BlockRewrite, indentedBlock } from './syntax.ts';

/**
 * Rewrites the line that opens an admonition or a tab, from its `marker` to the end of `match`. The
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
  const text = indentedBlock(reading.masks.add(line.slice(lead.length), build));
  const [open, close] = [line.indexOf('"'), line.lastIndexOf('"')];
  if (open < 0) return [{ start, end, text }];
  const opening = { start, end: match.index + open + 1, text };
  return close > open ? [opening, { start: match.index + close, end, text: '' }] : [opening];
}
