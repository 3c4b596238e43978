import type { Span } from './diagnostic.ts';
import { lastAtMost } from './position.ts';

/** Replaces `start` to `end` of a text. */
export interface Rewrite {
  readonly start: number;
  readonly end: number;
  readonly text: string;
}

/** A file's text after any number of rewrites, which knows where each character was in the file. */
export class MappedText {
  readonly text: string;
  readonly #parent: MappedText | undefined;
  readonly #rewrites: readonly Rewrite[];
  /** Where the text of each rewrite starts in `text`. */
  readonly #starts: readonly number[];

  constructor(
    text: string,
    parent?: MappedText,
    rewrites: readonly Rewrite[] = [],
    starts: readonly number[] = [],
  ) {
    this.text = text;
    this.#parent = parent;
    this.#rewrites = rewrites;
    this.#starts = starts;
  }

  /** Of two rewrites that overlap, the one that starts first is made. */
  rewrite(rewrites: readonly Rewrite[]): MappedText {
    if (rewrites.length === 0) return this;
    const made: Rewrite[] = [];
    const starts: number[] = [];
    let text = '';
    let from = 0;
    for (const rewrite of rewrites.toSorted((a, b) => a.start - b.start)) {
      if (rewrite.start < from) continue;
      text += this.text.slice(from, rewrite.start);
      made.push(rewrite);
      starts.push(text.length);
      text += rewrite.text;
      from = rewrite.end;
    }
    return new MappedText(text + this.text.slice(from), this, made, starts);
  }

  /** The offset in the file, or in `ancestor`. Text that a rewrite put in stands where that rewrite starts. */
  origin(offset: number, ancestor?: MappedText): number {
    if (!this.#parent || this === ancestor) return offset;
    return this.#parent.origin(this.#before(offset).offset, ancestor);
  }

  /** The range in the file. Text that a rewrite put in stands for all that it replaced. */
  extent(start: number, end: number): Span {
    if (!this.#parent) return [start, Math.max(start, end)];
    return this.#parent.extent(this.#before(start).offset, this.#before(end - 1).end);
  }

  /** The range in the file, unless a rewrite put either end in. */
  span(start: number, end: number): Span | undefined {
    if (!this.#parent) return [start, end];
    const first = this.#before(start);
    const last = this.#before(end - 1);
    return first.inserted || last.inserted ? undefined : this.#parent.span(first.offset, last.offset + 1);
  }

  /** What the character at an offset comes from in the parent. */
  #before(offset: number): { offset: number; end: number; inserted: boolean } {
    const index = lastAtMost(this.#starts, offset);
    const rewrite = this.#rewrites[index];
    if (!rewrite) return { offset, end: offset + 1, inserted: false };
    const past = offset - (this.#starts[index] ?? 0) - rewrite.text.length;
    return past < 0
      ? { offset: rewrite.start, end: rewrite.end, inserted: true }
      : { offset: rewrite.end + past, end: rewrite.end + past + 1, inserted: false };
  }
}

/** One rewrite for each match of a global pattern, in a text that starts at `offset` of the whole. */
export function replacing(
  text: string,
  pattern: RegExp,
  replace: (...found: string[]) => string,
  offset = 0,
): Rewrite[] {
  return Array.from(text.matchAll(pattern), (match) => ({
    start: offset + match.index,
    end: offset + match.index + match[0].length,
    text: replace(...match),
  }));
}
