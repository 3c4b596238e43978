import type { Span } from './page.ts';

/** What one page may hold. Each is far above real use, and keeps time and memory bounded. */
export const LIMITS = {
  /** Characters of a file, and of a page once its snippets are in. */
  pageSize: 4_000_000,
  /** Levels of quotes, lists, emphasis or HTML elements. */
  nesting: 100,
  snippets: 1000,
  /** Underscores in one word. */
  underscores: 5000,
  /** Cells in the tables of a page, with short rows counted at their full width. */
  tableCells: 500_000,
} as const;

/** Ends the reading of a page that is past one of `LIMITS`. */
export class LimitError extends Error {
  /** Where in the file, as saved. */
  readonly at: Span | undefined;

  constructor(message: string, at?: Span) {
    super(message);
    this.at = at;
  }
}

export function tooDeep(at?: Span): LimitError {
  return new LimitError(`This is nested more than ${LIMITS.nesting} levels deep.`, at);
}

export function pastLimit(subject: string, limit: number, unit: string, at?: Span): LimitError {
  return new LimitError(`${subject} has more than ${limit.toLocaleString('en')} ${unit}.`, at);
}
