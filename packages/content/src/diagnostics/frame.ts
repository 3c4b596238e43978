import type { Diagnostic } from './diagnostic.ts';

const MAX_WIDTH = 100;
const LEAD_IN = 40;
const WIDE =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{Emoji_Presentation}\u3000-\u303f\u30fc\uff01-\uff60]/gu;

/** Text from a file, made unable to steer the terminal that shows it. */
export function printable(text: string): string {
  return text.replaceAll('\t', ' ').replace(/[^\P{Cc}\n]/gu, '\ufffd');
}

function widthOf(text: string): number {
  return [...text.replace(/\p{M}/gu, '').replace(WIDE, '  ')].length;
}

/** A range's first line, underlined, after the line before it. A long line is cut around the range's start. */
export function codeFrame(
  lines: readonly string[],
  { line, column, endLine = line, endColumn = column }: Diagnostic,
): string[] {
  const marked = lines[line - 1];
  if (!marked?.trim()) return [];
  const start = column > MAX_WIDTH - LEAD_IN ? column - 1 - LEAD_IN : 0;
  const opening = start > 0 ? '…' : '';
  const gutter = String(line).length;
  const row = (number: number, text: string): string => {
    const closing = text.length > start + MAX_WIDTH ? '…' : '';
    const shown = printable(text.slice(start, start + MAX_WIDTH));
    return `${String(number).padStart(gutter)} | ${opening}${shown}${closing}`;
  };
  const before = start === 0 ? lines[line - 2] : undefined;
  const indent = widthOf(opening + marked.slice(start, column - 1));
  const end = Math.min(endLine > line ? marked.length : endColumn - 1, start + MAX_WIDTH);
  const underline = '^'.repeat(widthOf(marked.slice(column - 1, end).trimEnd()) || 1);
  return [
    ...(before?.trim() ? [row(line - 1, before)] : []),
    row(line, marked),
    `${' '.repeat(gutter)} | ${' '.repeat(indent)}${underline}`,
  ];
}
