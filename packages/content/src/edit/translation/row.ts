import type { Reporter } from '../../diagnostics/diagnostic.ts';
import { normal, type Paired, stampOf, type Unit } from '../../translation/unit.ts';

/** A unit as it travels to a translator and back. Its context and source together say which it is. */
export interface Row {
  readonly context: string;
  readonly source: string;
  readonly translation: string;
  /** The translation needs a look. */
  readonly isStale: boolean;
  /** Of the translation that the project had at the export. */
  readonly stamp: string | undefined;
}

export interface ExportedRow extends Row {
  /** The source that a stale translation was made from. */
  readonly previous: string | undefined;
  /** A file and a line, or nothing. */
  readonly place: string;
}

export interface Returned {
  readonly locale: string | undefined;
  readonly rows: readonly (Row & { readonly at: Reporter })[];
}

const NO_STAMP = 'none';

export function presentStamp({ state, translation }: Unit): string {
  return translation && state !== 'missing' ? stampOf(translation.text) : NO_STAMP;
}

export function identityOf({ context, source }: Pick<Row, 'context' | 'source'>): string {
  // A spreadsheet may turn a space into one that does not break.
  return [context, source].map((text) => normal(text).replace(/\s+/g, ' ')).join('\n');
}

/**
 * The units of a part that a translator sees, each with its context. No context holds a position, so that a new
 * paragraph leaves the others as they were. Only a repeated text is numbered.
 */
export function* inContext({ key, units }: Paired): Generator<[context: string, unit: Unit]> {
  const counts = new Map<string, number>();
  for (const unit of units) {
    if (unit.weight === 0 && unit.state !== 'stale') continue;
    const { text, speaker } = unit.original;
    const count = (counts.get(normal(text)) ?? 0) + 1;
    counts.set(normal(text), count);
    yield [key + (speaker ? ` (${speaker})` : '') + (count > 1 ? ` [${count}]` : ''), unit];
  }
}
