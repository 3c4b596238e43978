import type { Diagnostic, Place, Report } from '../diagnostics/diagnostic.ts';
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
  #lineStarts: number[] | undefined;

  constructor(text: string, origin: Origin, report: Report) {
    this.text = text;
    this.#origin = origin;
    this.#report = report;
  }

  place(offset: number): Place {
    this.#lineStarts ??= [0, ...Array.from(this.text.matchAll(/\n/g), (match) => match.index + 1)];
    const starts = this.#lineStarts;
    let [low, high] = [0, starts.length - 1];
    while (low < high) {
      const middle = Math.ceil((low + high) / 2);
      if ((starts[middle] ?? 0) <= offset) low = middle;
      else high = middle - 1;
    }
    const { file, firstLine = 1 } = this.#origin;
    return { file, line: firstLine + low, column: offset - (starts[low] ?? 0) + 1 };
  }

  report(
    severity: Diagnostic['severity'],
    offset: number,
    code: string,
    message: string,
    hint?: string,
  ): void {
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
