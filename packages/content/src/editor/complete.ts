import { fold, isMarkdown } from '../files/paths.ts';
import type { Registry } from '../registry.ts';
import { offersInData } from './complete-data.ts';
import { offersInPage } from './complete-page.ts';
import { type Cursor, lineBefore, positionOf } from './cursor.ts';
import { type Known, type Offer, type Offers, patternOf, placeholders } from './offers.ts';

/** More than anyone scrolls through. Typing narrows them. */
const MOST_OFFERS = 100;

export interface Completions {
  /** The text before the cursor that an offer replaces. */
  readonly typed: string;
  readonly offers: readonly Offer[];
  /** Whether more would fit. */
  readonly isCut: boolean;
}

/** The first offers whose label or detail holds what was typed, with those that start with it on top. */
function narrow({ typed, offers }: Offers): Completions {
  const sought = fold(typed);
  const pattern = patternOf(typed);
  const found = new Map<string, Offer>();
  for (const offer of offers) {
    const { label, detail = '' } = offer;
    if (found.has(label) || !(pattern.test(label) || pattern.test(detail))) continue;
    if (found.set(label, offer).size === MOST_OFFERS) break;
  }
  const rank = ({ label }: Offer): number => (fold(label).startsWith(sought) ? 0 : 1);
  return {
    typed,
    offers: [...found.values()].sort((a, b) => rank(a) - rank(b)),
    isCut: found.size === MOST_OFFERS,
  };
}

/**
 * What may be typed at a cursor. It reads the cursor's own text, so `registry` may be some keystrokes old.
 * A half-typed file defines nothing, so the names of `lastWhole`, the last one without errors, count too.
 */
export async function complete(
  registry: Registry,
  cursor: Cursor,
  lastWhole = registry,
): Promise<Completions> {
  const known: Known = registry === lastWhole ? [registry] : [registry, lastWhole];
  const here = { file: cursor.file, line: positionOf(cursor).line };
  const offers = isMarkdown(cursor.file)
    ? ((await placeholders(known, lineBefore(cursor), here)) ?? offersInPage(registry, cursor))
    : await offersInData(known, cursor, here);
  return narrow(offers ?? { typed: '', offers: [] });
}
