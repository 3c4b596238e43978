import type { Diagnostic } from '@waylore/runtime';

export type { Diagnostic };

/** A place in a file. Both count from 1. */
export interface Position {
  readonly line: number;
  readonly column: number;
}

export interface Place extends Position {
  /** Relative to the project, with forward slashes. */
  readonly file: string;
}

export const FILE_START: Position = { line: 1, column: 1 };

/** Takes each fault as it is found, so that one run reports them all. */
export type Report = (diagnostic: Diagnostic) => void;
