import type { Code } from '../diagnostics/codes.ts';
import type { Diagnostic, Place, Range, Report } from '../diagnostics/diagnostic.ts';
import { rangeLocator } from '../diagnostics/position.ts';
import { type DataNode, type Extent, plainValue, scalarAt } from './node.ts';
import type { Problem } from './parsed.ts';

/** The text that data was read from. It turns extents into places, and counts the errors found in it. */
export class DataSource {
  readonly text: string;
  errors = 0;
  readonly #file: string;
  readonly #report: Report;
  readonly #locate: (start: number, end: number) => Range;

  /** `file` is relative to the project, with forward slashes. */
  constructor(text: string, file: string, report: Report) {
    this.text = text;
    this.#file = file;
    this.#report = report;
    this.#locate = rangeLocator(text);
  }

  /** A stretch of the text that holds no value, to report a fault at. */
  at(offset: number, end = offset): Data {
    return new Data(scalarAt({ offset, end }), this);
  }

  place({ offset, end }: Extent): Place & Range {
    return { file: this.#file, ...this.#locate(offset, end) };
  }

  report(severity: Diagnostic['severity'], at: Extent, code: Code, message: string, hint?: string): void {
    if (severity === 'error') this.errors += 1;
    this.#report({ code, severity, ...this.place(at), message, ...(hint === undefined ? {} : { hint }) });
  }

  reportProblem({ code, message, hint, first, ...at }: Problem): void {
    const line = first === undefined ? undefined : this.#locate(first, first).line;
    this.report(
      'error',
      at,
      code,
      line ? message.replace(/given twice\.$/, `already given on line ${line}.`) : message,
      hint,
    );
  }
}

/** A value in a file, which knows where it stands and so can report a fault in itself. */
export class Data {
  readonly node: DataNode;
  readonly source: DataSource;
  /** Where the key that holds it stands; without one, where it stands itself. */
  readonly #key: Extent;

  constructor(node: DataNode, source: DataSource, key: Extent = node) {
    this.node = node;
    this.source = source;
    this.#key = key;
  }

  get value(): unknown {
    return plainValue(this.node);
  }

  get place(): Place & Range {
    return this.source.place(this.node);
  }

  /** The key that holds this value, to report a fault at. */
  get key(): Data {
    return new Data(scalarAt(this.#key), this.source);
  }

  /** The items of a list. Anything else has none. */
  get items(): Data[] {
    return this.node.kind === 'list' ? this.node.items.map((item) => new Data(item, this.source)) : [];
  }

  /** The entries of a mapping, in the file's order. Anything else has none. */
  get entries(): [key: string, value: Data][] {
    if (this.node.kind !== 'mapping') return [];
    return Array.from(this.node.entries.keys(), (key) => [key, this.at(key)]);
  }

  /** What a path leads to. Where it leads nowhere, `undefined` at the last key that was found. */
  at(...path: readonly PropertyKey[]): Data {
    let data: Data = this;
    for (const step of path) data = data.#child(step) ?? data.key;
    return data;
  }

  /** Where some words stand in this value, past the first `lead`. Undefined if they are not typed that way. */
  find(words: string, lead = ''): Data | undefined {
    const { offset, end } = this.node;
    const typed = this.source.text.slice(offset, end);
    const at = typed.indexOf(words, typed.indexOf(lead) + lead.length);
    return at < 0 ? undefined : this.source.at(offset + at, offset + at + words.length);
  }

  /** The same place in the file, read another way. */
  as(node: DataNode): Data {
    return new Data(node, this.source, this.#key);
  }

  error(code: Code, message: string, hint?: string): void {
    this.source.report('error', this.node, code, message, hint);
  }

  warn(code: Code, message: string, hint?: string): void {
    this.source.report('warning', this.node, code, message, hint);
  }

  #child(step: PropertyKey): Data | undefined {
    if (this.node.kind === 'list') {
      const item = typeof step === 'number' ? this.node.items[step] : undefined;
      return item && new Data(item, this.source);
    }
    const pair = this.node.kind === 'mapping' ? this.node.entries.get(String(step)) : undefined;
    return pair && new Data(pair.node, this.source, pair.key);
  }
}
