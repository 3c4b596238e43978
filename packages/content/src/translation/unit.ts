import type { Place } from '../diagnostics/diagnostic.ts';
import { quickDigestOf } from '../files/digest.ts';
import type { SegmentKind } from '../markdown/segments.ts';

/** A stretch of text, as it is typed in one language. */
export interface Piece {
  /** A `value` is of frontmatter or a string. A `whole` is all the Markdown of a section. */
  readonly kind: SegmentKind | 'value' | 'whole';
  readonly text: string;
  readonly place: Place;
  /** The ID of the article that speaks it, in a script. */
  readonly speaker?: string;
}

/** What is translated together: a section, a value of frontmatter or a string. */
export interface Part {
  readonly key: string;
  readonly originals: readonly Piece[];
  readonly translations: readonly Piece[];
  /** Both sides as one piece each, for where they cannot be paired piece by piece. */
  readonly whole?: () => readonly [original: Piece, translation: Piece];
}

/** What one piece of a translation was made from. */
export interface Origin {
  readonly from: string;
  /** The stamp of the translation. Once that is edited, this no longer applies. */
  readonly to: string;
  /** The piece only holds the original's words, in place of a translation. */
  readonly copy?: true;
  /** It is of a whole section. */
  readonly whole?: true;
  /** Names the import that wrote it. */
  readonly by?: string;
}

/** One thing to translate. */
export interface Unit {
  readonly original: Piece;
  /** What stands in its place in the other language, which may be a copy. */
  readonly translation?: Piece;
  readonly origin?: Origin;
  readonly state: 'translated' | 'stale' | 'missing';
  /** Whether the original has changed since `origin`. */
  readonly isOutdated: boolean;
  /** How many units it counts as. One with no words, such as code, counts as none. */
  readonly weight: number;
}

/** A part, with its translation paired to its original. */
export interface Paired extends Part {
  readonly units: readonly Unit[];
  /** Pieces of the translation whose original is gone. */
  readonly surplus: readonly { readonly piece: Piece; readonly origin: Origin }[];
}

/** Without what no reader sees: how lines are wrapped, and how accents are stored. */
export function normal(text: string): string {
  return text
    .normalize()
    .replace(/[ \t\r\n]{2,}|[\t\r\n]/g, ' ')
    .trim();
}

export function stampOf(text: string): string {
  return quickDigestOf(normal(text)).slice(0, 10);
}

const NOT_WORDS =
  /\{\{.*?\}\}|!\[\[.*?\]\]|\]\([^)]*\)|`[^`]*`|\$\$[\s\S]*?\$\$|<(script|style|pre)\b[\s\S]*?<\/\1>|<[^<>]*>|^\[TOC\]$|^\^[\w-]+$|^-+8<-+(?:\n[\s\S]*|.*)/gm;

export function hasWords({ kind, text }: Piece): boolean {
  return (
    kind !== 'verbatim' &&
    /\p{L}/u.test(kind === 'value' ? text.replace(/\{\{.*?\}\}/g, '') : text.replace(NOT_WORDS, ''))
  );
}
