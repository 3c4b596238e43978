import type { Place, Range } from '../../diagnostics/diagnostic.ts';
import { rangeLocator, spanLocator } from '../../diagnostics/position.ts';
import type { Reference, Span } from '../../markdown/page.ts';
import type { DataNode } from '../../yaml/node.ts';

const WIKILINK = /^!?\[\[\s*(?<path>.*?)\s*(?:#\s*(?<anchor>.*?)\s*)?(?:\\?\||\]\]$)/d;
const LABEL_FIRST = /^\[\[(?:[^|]*\|)?\s*(?<path>.*?)\s*(?:#\s*(?<anchor>.*?)\s*)?\]\]$/d;
const DESTINATION = /^<?(?<path>(?:[^#?>]|(?<=&)#)*)(?:\?[^#]*)?(?:#(?<anchor>[^>]*))?/d;

/** The text of a file, in which the parsers' ranges are narrowed down to names. */
export class FileText {
  readonly file: string;
  readonly text: string;
  readonly spanOf: (range: Range) => Span;
  readonly #locate: (start: number, end: number) => Range;

  constructor(file: string, text: string) {
    this.file = file;
    this.text = text;
    this.spanOf = spanLocator(text);
    this.#locate = rangeLocator(text);
  }

  place(span: Span): Place {
    return { file: this.file, ...this.#locate(...span) };
  }

  /** Where some words last stand within a span. */
  find(words: string, [start, end]: Span): Span | undefined {
    const index = this.text.slice(start, end).lastIndexOf(words);
    return index < 0 ? undefined : [start + index, start + index + words.length];
  }

  /** The parts of a wikilink or a destination, without brackets, query or label. */
  partsOf(
    [start, end]: Span,
    syntax: Reference['syntax'],
    labelFirst = false,
  ): { path?: Span; anchor?: Span } {
    const pattern = syntax !== 'wikilink' ? DESTINATION : labelFirst ? LABEL_FIRST : WIKILINK;
    const { path, anchor } = pattern.exec(this.text.slice(start, end))?.indices?.groups ?? {};
    const placed = (part: Span | undefined): Span | undefined =>
      part && part[0] < part[1] ? [start + part[0], start + part[1]] : undefined;
    return { path: placed(path), anchor: placed(anchor) };
  }

  /** The texts among the values of some YAML, without their quotes. */
  valuesIn(node: DataNode): Span[] {
    if (node.kind === 'list') return node.items.flatMap((item) => this.valuesIn(item));
    if (node.kind === 'mapping')
      return [...node.entries.values()].flatMap((pair) => this.valuesIn(pair.node));
    const quotes = Number(/["']/.test(this.text.charAt(node.offset)));
    return [[node.offset + quotes, node.end - quotes]];
  }
}
