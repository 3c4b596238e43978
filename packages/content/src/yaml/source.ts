import type { Code } from '../diagnostics/codes.ts';
import type { Diagnostic, Place, Position, Report } from '../diagnostics/diagnostic.ts';
import { locator } from '../diagnostics/position.ts';
import type { Entry, MappingNode } from './node.ts';

export interface Origin {
  /** Relative to the project, with forward slashes. */
  readonly file: string;
  /** The line of the file on which the text starts, where it is only part of one. */
  readonly firstLine?: number;
}

/** The text that data was read from. It turns offsets into places, and counts the errors found in it. */
export class Source {
  readonly text: string;
  errors = 0;
  readonly #origin: Origin;
  readonly #report: Report;
  readonly #locate: (offset: number) => Position;

  constructor(text: string, origin: Origin, report: Report) {
    this.text = text;
    this.#origin = origin;
    this.#report = report;
    this.#locate = locator(text);
  }

  place(offset: number): Place {
    const { line, column } = this.#locate(offset);
    const { file, firstLine = 1 } = this.#origin;
    return { file, line: firstLine + line - 1, column };
  }

  report(severity: Diagnostic['severity'], offset: number, code: Code, message: string, hint?: string): void {
    if (severity === 'error') this.errors += 1;
    this.#report({ code, severity, ...this.place(offset), message, ...(hint === undefined ? {} : { hint }) });
  }

  /** Adds an entry to a mapping. A key that it already has is an error, and the first value stands. */
  addEntry(mapping: MappingNode, key: string, entry: Entry): void {
    const first = mapping.entries.get(key);
    if (!first) {
      mapping.entries.set(key, entry);
      return;
    }
    const message = `The key "${key}" is already given on line ${this.place(first.offset).line}.`;
    this.report('error', entry.offset, 'data-duplicate-key', message, 'Keep one of the two.');
  }
}
