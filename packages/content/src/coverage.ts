import { compilationOf } from './compile.ts';
import type { Registry } from './registry.ts';
import type { Tally } from './translation/survey.ts';
import type { CatalogEntry } from './wiki/identify/catalog.ts';

export interface Coverage {
  readonly locale: string;
  /** How many of the articles and scripts have a file in this language. */
  readonly translated: number;
  readonly total: number;
  /** Every unit that a player can read. */
  readonly units: Tally;
  /** Those of them that a string file translates. Absent where there are none. */
  readonly strings?: Tally;
}

/** For each language but the default. */
export async function coverageOf(registry: Registry): Promise<Coverage[]> {
  const { editions } = registry;
  const { worded, translations } = compilationOf(registry);
  const coverage: Coverage[] = [];
  for (const { locale, articles, scripts } of editions.slice(1)) {
    const { entriesOf, survey, tallyOf } = await import('./translation/survey.ts');
    const { origins = new Map(), articles: counted } = translations?.get(locale) ?? {};
    const isCounted = ({ id, versions }: CatalogEntry): boolean => versions.has(locale) && !scripts.has(id);
    const rest = counted && entriesOf(worded.wiki).filter((entry) => !isCounted(entry));
    const { parts, strings } = await survey(worded, locale, origins, rest);
    const written = [...articles.values(), ...scripts.values()].filter(({ kind }) => kind !== 'index');
    coverage.push({
      locale,
      translated: written.filter(({ fallback }) => !fallback).length,
      total: written.length,
      units: tallyOf(parts.values(), counted),
      strings: strings.length > 0 ? tallyOf(strings) : undefined,
    });
  }
  return coverage;
}
