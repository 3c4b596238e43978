import { FILE_START, type Position } from './diagnostic.ts';

export const LINE_END = /\r\n?|\n/;

export function positionAt(text: string, offset: number): Position {
  const lines = text.slice(0, offset).split(LINE_END);
  return { line: lines.length, column: (lines.at(-1)?.length ?? 0) + 1 };
}

/** Where some words first stand in a text, for values that were read without their positions. */
export function positionOf(text: string, words: string): Position {
  const offset = text.indexOf(words);
  return offset < 0 ? FILE_START : positionAt(text, offset);
}
