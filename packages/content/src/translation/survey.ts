import type { CatalogEntry } from '../wiki/identify/catalog.ts';
import type { Wiki } from '../wiki/wiki.ts';
import type { Origins } from './origins.ts';
import { type Sheet, sheetOf } from './pages.ts';
import { pair } from './pair.ts';
import { stringParts, type Worded } from './strings.ts';
import type { Paired, Unit } from './unit.ts';

/** All that a player can read, beside its translation into one language. */
export interface Survey {
  readonly sheets: readonly Sheet[];
  /** By key: those of the sheets, and then the strings. */
  readonly parts: ReadonlyMap<string, Paired>;
  readonly strings: readonly Paired[];
}

export function entriesOf({ catalog }: Wiki): CatalogEntry[] {
  return [...catalog.entries.values(), ...catalog.scripts.values()];
}

/** `only` leaves out the other articles and scripts. */
export async function survey(
  worded: Worded,
  locale: string,
  origins: Origins,
  only?: readonly CatalogEntry[],
): Promise<Survey> {
  const { wiki } = worded;
  const sheets: Sheet[] = [];
  for (const entry of only ?? entriesOf(wiki)) {
    const sheet = await sheetOf(entry, locale, worded);
    if (sheet) sheets.push(sheet);
  }
  worded.segmenter.save(wiki);
  const strings = stringParts(worded, sheets, locale);
  const all = [...sheets.flatMap(({ parts }) => parts), ...strings];
  const keys = new Set(all.map(({ key }) => key));
  const surveyed = new Set(sheets.map(({ entry }) => entry.id));
  const isLeftOut = (key: string): boolean => {
    const id = key.replace(/(?:#|: ).*/s, '');
    return (
      !surveyed.has(id) &&
      (wiki.catalog.entries.get(id) ?? wiki.catalog.scripts.get(id))?.versions.has(locale) === true
    );
  };
  const strays = new Map(
    [...origins].flatMap(([key, list]) =>
      keys.has(key) || isLeftOut(key) ? [] : list.map((each) => [each.to, each] as const),
    ),
  );
  const parts = new Map(all.map((part) => [part.key, pair(part, origins.get(part.key), strays)]));
  return { sheets, parts, strings: strings.flatMap(({ key }) => parts.get(key) ?? []) };
}

export type Tally = Readonly<Record<Unit['state'] | 'total', number>>;

export function tallyOf(parts: Iterable<Paired>, besides?: Tally): Tally {
  const tally = { translated: 0, stale: 0, missing: 0, total: 0, ...besides };
  for (const { state, weight } of [...parts].flatMap(({ units }) => units)) {
    tally[state] += weight;
    tally.total += weight;
  }
  return tally;
}
