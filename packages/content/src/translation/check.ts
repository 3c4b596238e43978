import { diffWords } from 'diff';
import { type Report, reporterAt } from '../diagnostics/diagnostic.ts';
import type { Findings } from '../diagnostics/findings.ts';
import { suggest } from '../diagnostics/suggest.ts';
import { INLINE } from '../game/strings/inline.ts';
import { type CatalogEntry, pagesOf } from '../wiki/identify/catalog.ts';
import { type Origins, readOrigins } from './origins.ts';
import type { Worded } from './strings.ts';
import { entriesOf, survey, type Tally, tallyOf } from './survey.ts';
import { normal, type Paired } from './unit.ts';

const CONTEXT = 30;
const MAX_CHANGE = 160;

function clipped(text: string, limit = MAX_CHANGE): string {
  return text.length > limit ? `${text.slice(0, limit / 2)}…${text.slice(-limit / 2)}` : text;
}

/** As `git diff --word-diff` shows it. */
function changeOf(old: string, present: string): string {
  const [a, b] = [normal(old), normal(present)];
  const changes = diffWords(a, b, { maxEditLength: 200 });
  if (!changes) return `[-${clipped(a)}-]{+${clipped(b)}+}`;
  return changes
    .map(({ added, removed, value }) =>
      added ? `{+${clipped(value)}+}` : removed ? `[-${clipped(value)}-]` : clipped(value, 2 * CONTEXT),
    )
    .join('');
}

/** One warning for a section or a string, with all that changed in it. */
function reportStale({ key, units, surplus, translations }: Paired, locale: string, report: Report): void {
  const [first] = translations;
  if (!first || (surplus.length === 0 && units.every(({ origin }) => !origin))) return;
  const changes = [
    ...units.flatMap(({ original, translation, origin, isOutdated }) => {
      if (!translation) return { piece: first, change: changeOf('', original.text) };
      return origin && isOutdated ? { piece: translation, change: changeOf(origin.from, original.text) } : [];
    }),
    ...surplus.map(({ piece, origin }) => ({ piece, change: changeOf(origin.from, '') })),
  ];
  if (!changes[0]) return;
  const shown =
    changes
      .slice(0, 3)
      .map(({ change }) => change)
      .join(' / ') + (changes.length > 3 ? ' / …' : '');
  const hint =
    units.length === 0
      ? 'Remove it here too.'
      : `Update it here, or through "waylore export-text ${locale}", where it can also be accepted as it is.`;
  reporterAt(changes[0].piece.place, report).warn(
    'translation-stale',
    `The original of "${key.replace(/#$/, '')}" has changed: ${shown}`,
    hint,
  );
}

/** Translations of inline words that are no longer there. An error may only have hidden those. */
function reportStrays({ wiki, structure, world }: Worded, report: Report): void {
  if (!structure.isWhole || world?.isWhole === false) return;
  const [{ code: main }, ...others] = wiki.project.locales;
  const known = new Map([...(structure.typed.get(main) ?? []), ...(world?.words() ?? [])]);
  for (const [key, { place }] of others.flatMap(({ code }) => [...(structure.typed.get(code) ?? [])])) {
    if (!key.startsWith(INLINE) || known.has(key)) continue;
    reporterAt(place, report).warn(
      'stray-string',
      `No words stand at "${key}".`,
      suggest(key, known) ?? 'Remove it.',
    );
  }
}

/** What was found of one language, and need not be found again. */
export interface Checked {
  /** Undefined where its file has a fault. */
  readonly origins: Origins | undefined;
  /** Of the translated articles, if all of them were looked at. */
  readonly articles?: Tally;
}

/** An earlier check of the same origins, and the entries whose pages have changed since. */
interface Since {
  readonly checked: ReadonlyMap<string, Checked>;
  readonly touched: readonly CatalogEntry[];
}

/** Reports the translations whose original has changed. Its result is by language. */
export async function checkTranslations(
  worded: Worded,
  findings: Findings,
  since?: Since,
): Promise<Map<string, Checked>> {
  const { project, catalog } = worded.wiki;
  const files = since && new Set(since.touched.flatMap(pagesOf).map(([{ file }]) => file));
  const report = findings.of('translations', files);
  const reportString = findings.of('translated strings');
  reportStrays(worded, reportString);
  const checked = new Map<string, Checked>();
  for (const { code } of project.locales.slice(1)) {
    const origins = since ? since.checked.get(code)?.origins : readOrigins(project.files, code, report);
    checked.set(code, { origins });
    if (!origins?.size) continue;
    const translated = (since?.touched ?? entriesOf(worded.wiki)).filter(({ versions }) =>
      versions.has(code),
    );
    const { sheets, parts, strings } = await survey(worded, code, origins, translated);
    const isString = new Set(strings);
    for (const part of parts.values()) reportStale(part, code, isString.has(part) ? reportString : report);
    if (since) continue;
    const ofArticles = sheets.flatMap((sheet) => (catalog.entries.has(sheet.entry.id) ? sheet.parts : []));
    checked.set(code, { origins, articles: tallyOf(ofArticles.flatMap(({ key }) => parts.get(key) ?? [])) });
  }
  return checked;
}
