import type { Code } from './codes.ts';

/** A point in a file. Both count from 1, and columns count UTF-16 code units. */
export interface Position {
  readonly line: number;
  readonly column: number;
}

/** From a position up to, but not including, another. */
export interface Range extends Position {
  readonly endLine: number;
  readonly endColumn: number;
}

/** A range of the file's text as saved, in UTF-16 code units, with its BOM and line ends counted. */
export type Span = readonly [start: number, end: number];

/** A range in a file. Without an end it is a point. */
export interface Place extends Position, Partial<Omit<Range, keyof Position>> {
  /** Relative to the project, with forward slashes. */
  readonly file: string;
}

/** Those of a registry always have an end. */
export interface Diagnostic extends Place {
  readonly code: Code;
  readonly severity: 'error' | 'warning' | 'note';
  readonly message: string;
  readonly hint?: string;
}

/** A diagnostic of one text, found without knowing its file. */
export interface Fault extends Omit<Diagnostic, 'file'> {
  /** The change that mends it, by offsets in the text as saved. */
  readonly fix?: { readonly span: Span; readonly text: string };
}

/** Where a fault of a whole file stands. */
export const FILE_START: Range = { line: 1, column: 1, endLine: 1, endColumn: 1 };

/** Takes each fault as it is found, so that one run reports them all. */
export type Report = (diagnostic: Diagnostic) => void;

/** Reports faults at one place. A value of a YAML or JSON file is one. */
export type Reporter = Record<'error' | 'warn', (code: Code, message: string, hint?: string) => void>;

/** A file's name alone stands for the whole file. */
export function reporterAt(place: Place | string, report: Report): Reporter {
  const at = typeof place === 'string' ? { file: place, ...FILE_START } : place;
  return {
    error: (code, message, hint) => report({ ...at, code, severity: 'error', message, hint }),
    warn: (code, message, hint) => report({ ...at, code, severity: 'warning', message, hint }),
  };
}
