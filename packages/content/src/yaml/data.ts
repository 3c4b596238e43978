import type { Code } from '../diagnostics/codes.ts';
import type { Place } from '../diagnostics/diagnostic.ts';
import { type DataNode, plainValue } from './node.ts';
import type { Source } from './source.ts';

/** A value in a file, which knows where it stands and so can report a fault in itself. */
export class Data {
  readonly node: DataNode;
  readonly source: Source;
  /** Where the key that holds it stands; without one, where it stands itself. */
  readonly #keyOffset: number;

  constructor(node: DataNode, source: Source, keyOffset = node.offset) {
    this.node = node;
    this.source = source;
    this.#keyOffset = keyOffset;
  }

  get value(): unknown {
    return plainValue(this.node);
  }

  get place(): Place {
    return this.source.place(this.node.offset);
  }

  /** The key that holds this value, to report a fault at. */
  get key(): Data {
    return new Data({ kind: 'scalar', offset: this.#keyOffset, value: undefined }, this.source);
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
    return path.reduce<Data>((data, step) => data.#child(step) ?? data.key, this);
  }

  /** The same place in the file, read another way. */
  as(node: DataNode): Data {
    return new Data(node, this.source, this.#keyOffset);
  }

  error(code: Code, message: string, hint?: string): void {
    this.source.report('error', this.node.offset, code, message, hint);
  }

  warn(code: Code, message: string, hint?: string): void {
    this.source.report('warning', this.node.offset, code, message, hint);
  }

  #child(step: PropertyKey): Data | undefined {
    if (this.node.kind === 'list') {
      const item = typeof step === 'number' ? this.node.items[step] : undefined;
      return item && new Data(item, this.source);
    }
    const entry = this.node.kind === 'mapping' ? this.node.entries.get(String(step)) : undefined;
    return entry && new Data(entry.node, this.source, entry.offset);
  }
}
