import { MappedText, replacing } from '../../diagnostics/mapped-text.ts';
import type { Draft, DraftElement } from '../draft.ts';

/** Makes the element of a block from its parsed title and body. */
export type BuildBlock = (title: Draft[], body: Draft[]) => DraftElement;

interface Masked {
  /** The text that the mask stands in for. */
  readonly raw: string;
  readonly meaning: Draft | BuildBlock;
  /** Whether it is a fence, whose body stands beside it and not in the quote or list item that it opens. */
  readonly isFence?: boolean;
}

/** Counts as a letter to the parser, and is left out of the page. */
export const JOINER = '\x03';

/** Control characters that have a meaning here, and so may not come from a file. */
const RESERVED = new RegExp(`[${'\0-\x03'}]`, 'g');

const MARK = '\x02';
const MASK = new RegExp(`,${MARK}(\\d+),`, 'g');
export const LEADING_MASK = new RegExp(`^${MASK.source}`);

const SCAFFOLDING = new RegExp(`${JOINER}|1\\) {2}# (?=,${MARK})`, 'g');

/** A line that stands for a block's opening or end. To CommonMark it is a heading of the mask and any title. */
export function blockLine(mask: string): string {
  return `# ${mask}`;
}

/**
 * Opens a block whose body is indented by four columns. To CommonMark it is a list item of that width,
 * whose first line is a heading that holds the block's mask and title.
 */
export function indentedBlock(mask: string): string {
  return `1)  ${blockLine(mask)}`;
}

export function holdsMask(text: string): boolean {
  return text.includes(MARK);
}

/** Taking a comment or a formula out can leave the opening of a block in the middle of a paragraph. */
function withoutScaffolding(text: string): string {
  return text.replace(SCAFFOLDING, '');
}

/**
 * Hides syntax from the CommonMark parser behind short stand-ins, which come through it as plain text.
 * A mask has punctuation at both ends, as what it hides does, so emphasis around it reads the same.
 */
export class Masks {
  readonly #masked: Masked[] = [];

  add(raw: string, meaning: Draft | BuildBlock, isFence = false): string {
    return `,${MARK}${this.#masked.push({ raw, meaning, isFence }) - 1},`;
  }

  /** The block whose mask opens `text`, if one does, and the text after the mask. */
  blockOpening(text: string): { build: BuildBlock; hasBody: boolean; rest: string } | undefined {
    const [mask = '', index] = LEADING_MASK.exec(text) ?? [];
    const { meaning: build, isFence } = this.#masked[Number(index)] ?? {};
    return typeof build === 'function'
      ? { build, hasBody: !isFence, rest: text.slice(mask.length) }
      : undefined;
  }

  /** Adds parsed text to `drafts`, with each mask as what it means. */
  expand(text: string, drafts: Draft[]): void {
    const parts = withoutScaffolding(text).split(MASK);
    for (const [index, part] of parts.entries()) {
      const masked = index % 2 ? this.#masked[Number(part)] : { raw: part, meaning: part };
      const meaning = typeof masked?.meaning === 'function' ? masked.raw : masked?.meaning;
      if (!meaning) continue;
      const last = drafts.at(-1);
      if (typeof meaning === 'string' && typeof last === 'string') drafts[drafts.length - 1] = last + meaning;
      else drafts.push(meaning);
    }
  }

  /** Text as it was typed, for places where syntax has no meaning. */
  restore(text: string): string {
    return withoutScaffolding(text).replace(MASK, (_, index) => this.#masked[Number(index)]?.raw ?? '');
  }
}

/** The text from `start` on, with plain line ends and none of the characters that are reserved. */
export function bodySource(text: string, start = 0): MappedText {
  const body = new MappedText(text).rewrite([
    { start: 0, end: start || (text.startsWith('\uFEFF') ? 1 : 0), text: '' },
  ]);
  return body.rewrite([
    ...replacing(body.text, /\r\n?/g, () => '\n'),
    ...replacing(body.text, RESERVED, () => '\uFFFD'),
  ]);
}
