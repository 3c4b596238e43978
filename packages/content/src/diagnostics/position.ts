import { FILE_START, type Place, type Position, type Range } from './diagnostic.ts';

export const LINE_END = /\r\n?|\n/;

/** The index of the last number in the ascending `sorted` that is at most `value`, or -1. */
export function lastAtMost(sorted: readonly number[], value: number): number {
  let low = 0;
  let high = sorted.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((sorted[middle] ?? 0) <= value) low = middle + 1;
    else high = middle;
  }
  return low - 1;
}

function lineStartsOf(text: string): number[] {
  const starts = [text.startsWith('\uFEFF') ? 1 : 0];
  for (const lineEnd = /\r\n?|\n/g; lineEnd.test(text); ) starts.push(lineEnd.lastIndex);
  return starts;
}

/** Orders by file, and then as the text does. */
export function byPlace(a: Place, b: Place): number {
  return Number(a.file > b.file) - Number(a.file < b.file) || a.line - b.line || a.column - b.column;
}

export function rangeBetween({ line, column }: Position, end: Position): Range {
  return { line, column, endLine: end.line, endColumn: end.column };
}

/** Gives the range between two offsets in a file's text. A BOM takes no column. */
export function rangeLocator(text: string): (start: number, end: number) => Range {
  let starts: number[] | undefined;
  const locate = (offset: number): Position => {
    starts ??= lineStartsOf(text);
    const index = Math.max(0, lastAtMost(starts, offset));
    return { line: index + 1, column: Math.max(0, offset - (starts[index] ?? 0)) + 1 };
  };
  return (start, end) => rangeBetween(locate(start), locate(end));
}

/** Gives the offsets of a range in a file's text. A column past the end of its line stands for that end. */
export function spanLocator(text: string): (range: Omit<Place, 'file'>) => [start: number, end: number] {
  let starts: number[] | undefined;
  const offsetOf = (line: number, column: number): number => {
    starts ??= lineStartsOf(text);
    return Math.min((starts[line - 1] ?? text.length) + column - 1, starts[line] ?? text.length);
  };
  return ({ line, column, endLine = line, endColumn = column }) => [
    offsetOf(line, column),
    offsetOf(endLine, endColumn),
  ];
}

/** Where some words first stand in a text, for values that were read without their positions. */
export function positionOf(text: string, words: string): Range {
  const offset = text.indexOf(words);
  return offset < 0 ? FILE_START : rangeLocator(text)(offset, offset + words.length);
}
