import type { Draft, DraftElement } from '../draft.ts';

/** Makes the element of a block from its parsed title and body. */
export type BuildBlock = (title: Draft[], body: Draft[]) => DraftElement;

interface Masked {
  /** The text that the mask stands in for. */
  readonly raw: string;
  readonly meaning: Draft | BuildBlock;
}

/** Counts as a letter to the parser, and is left out of the page. */
export const JOINER = '\x03';

/** Control characters that have a meaning here, and so may not come from a file. */
export const RESERVED = new RegExp(`[${'\0-\x03'}]`, 'g');

const MARK = '\x02';
const MASK = new RegExp(`,${MARK}(\\d+),`, 'g');
const LEADING_MASK = new RegExp(`^${MASK.source}`);

export function holdsMask(text: string): boolean {
  return text.includes(MARK);
}

/**
 * Hides syntax from the CommonMark parser behind short stand-ins, which come through it as plain text.
 * A mask has punctuation at both ends, as what it hides does, so emphasis around it reads the same.
 */
export class Masks {
  readonly #masked: Masked[] = [];

  add(raw: string, meaning: Draft | BuildBlock): string {
    return `,${MARK}${this.#masked.push({ raw, meaning }) - 1},`;
  }

  /** The block whose mask opens `text`, if one does. */
  blockOpening(text: string): BuildBlock | undefined {
    const meaning = this.#masked[Number(LEADING_MASK.exec(text)?.[1])]?.meaning;
    return typeof meaning === 'function' ? meaning : undefined;
  }

  /** Adds parsed text to `drafts`, with each mask as what it means. */
  expand(text: string, drafts: Draft[]): void {
    const parts = text.replaceAll(JOINER, '').split(MASK);
    for (const [index, part] of parts.entries()) {
      const meaning = index % 2 === 0 ? part : this.#masked[Number(part)]?.meaning;
      if (!meaning || typeof meaning === 'function') continue;
      const last = drafts.at(-1);
      if (typeof meaning === 'string' && typeof last === 'string') drafts[drafts.length - 1] = last + meaning;
      else drafts.push(meaning);
    }
  }

  /** Text as it was typed, for places where syntax has no meaning. */
  restore(text: string): string {
    return text.replaceAll(JOINER, '').replace(MASK, (_, index) => this.#masked[Number(index)]?.raw ?? '');
  }
}
