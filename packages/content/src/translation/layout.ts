import { lastAtMost } from '../diagnostics/position.ts';
import { isMdx } from '../files/paths.ts';
import type { Offsets } from '../markdown/parser/prose.ts';
import { plainText, type Segment, type Segmented, unindented, visible } from '../markdown/segments.ts';
import type { WikiPage } from '../wiki/identify/pages.ts';
import type { Speaker } from '../wiki/publish/cast.ts';
import { labelIn } from '../wiki/publish/lines.ts';
import type { Piece } from './unit.ts';

export type PlacedPiece = Piece & Offsets;

/** The text above the first section, whose ID is empty, or a section without those inside it. */
export interface Region extends Offsets {
  readonly id: string;
  /** The sections that hold it, its own included. */
  readonly sections: readonly string[];
  readonly pieces: readonly PlacedPiece[];
}

/** Where each piece of a page stands in its text. */
export class PageLayout {
  readonly page: WikiPage;
  readonly text: string;
  readonly bodyStart: number;
  readonly comments: Segmented['comments'];
  /** The heading that is the page's title, where the page opens with it. It is in no region. */
  readonly opening: PlacedPiece | undefined;
  readonly regions: readonly Region[];
  readonly #lineStarts: readonly number[];

  /** `cast` is of a script. `isSection` picks the sections that get a region of their own. */
  constructor(
    page: WikiPage,
    segmented: Segmented,
    cast: readonly Speaker[],
    isSection: (id: string) => boolean,
  ) {
    const text = plainText(page.bytes);
    this.page = page;
    this.text = text;
    this.bodyStart = segmented.bodyStart;
    this.comments = segmented.comments;
    this.#lineStarts = [0, ...Array.from(text.matchAll(/\n/g), ({ index }) => index + 1)];
    const lineStart = (line: number): number => this.#lineStarts[line - 1] ?? text.length;
    const pieces = segmented.segments
      .flatMap((each) => this.#linesOf(each, cast))
      .map((each) => this.#pieceOf(each, cast));

    const { opening, headings } = page.facts;
    const [first] = pieces;
    const isOpening = first?.kind === 'heading' && first.place.line === opening?.line;
    this.opening = isOpening ? pieces.shift() : undefined;
    const underline = /^ *=+ *$/.test(
      text.slice(lineStart((opening?.line ?? 0) + 1), lineStart((opening?.line ?? 0) + 2)).trimEnd(),
    );
    const starts = [
      {
        id: '',
        sections: [],
        start: isOpening ? lineStart(first.place.line + (underline ? 2 : 1)) : this.bodyStart,
      },
      ...headings
        // A heading that a snippet brings in is not on its line.
        .filter(
          ({ id, explicit, line }) =>
            explicit &&
            !isMdx(page.file) &&
            isSection(id) &&
            text
              .slice(lineStart(line), lineStart(line + 1))
              .replaceAll('\\', '')
              .includes(`#${id}`),
        )
        .map(({ id, sections, line }) => ({ id, sections, start: lineStart(line) })),
    ];
    const regions = starts.map((each, index) => ({
      ...each,
      end: starts[index + 1]?.start ?? text.length,
      pieces: [] as PlacedPiece[],
    }));
    const offsets = regions.map(({ start }) => start);
    for (const piece of pieces) regions[Math.max(0, lastAtMost(offsets, piece.start))]?.pieces.push(piece);
    this.regions = regions;
  }

  visible(start: number, end: number): string {
    return visible(this.text, this.comments, { start, end });
  }

  /** What stands before an offset on its line. */
  before(offset: number): string {
    return this.visible(this.#lineStarts[lastAtMost(this.#lineStarts, offset)] ?? 0, offset);
  }

  whole({ start, end }: Region): Piece {
    const text = this.visible(start, end)
      .replace(/^\s*\n/, '')
      .trimEnd();
    return { kind: 'whole', text, place: this.#placeAt(start) };
  }

  #placeAt(offset: number): Piece['place'] {
    const index = lastAtMost(this.#lineStarts, offset);
    return { file: this.page.file, line: index + 1, column: offset - (this.#lineStarts[index] ?? 0) + 1 };
  }

  /** In a script, each speech of a paragraph stands alone. */
  #linesOf(segment: Segment, cast: readonly Speaker[]): Segment[] {
    if (cast.length === 0 || segment.kind !== 'paragraph') return [segment];
    const breaks = [...this.text.slice(segment.start, segment.end).matchAll(/(?:\\| *)\n[ \t]*/g)]
      .map(({ 0: found, index }) => ({
        start: segment.start + index,
        end: segment.start + index + found.length,
      }))
      .filter(({ end }) => !this.comments.some((each) => each.start <= end && end < each.end))
      .filter(({ end }) => labelIn(this.visible(end, segment.end), cast));
    const starts = [segment.start, ...breaks.map(({ end }) => end)];
    return starts.map((start, index) => ({ ...segment, start, end: breaks[index]?.start ?? segment.end }));
  }

  #pieceOf({ kind, start, end }: Segment, cast: readonly Speaker[]): PlacedPiece {
    const text = unindented(this.visible(start, end), this.before(start)).trimEnd();
    const speaker = kind === 'paragraph' ? labelIn(text, cast)?.speakers[0]?.id : undefined;
    return { kind, start, end, text, speaker, place: this.#placeAt(start) };
  }
}
