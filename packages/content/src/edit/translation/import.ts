import { basename } from 'node:path';
import { compileWith } from '../../compile.ts';
import type { Diagnostic, Report } from '../../diagnostics/diagnostic.ts';
import { UsageError } from '../../diagnostics/errors.ts';
import { hasErrors, settle } from '../../diagnostics/settle.ts';
import { projectPath } from '../../files/paths.ts';
import { groupBy } from '../../maps.ts';
import { loadProject } from '../../project/load.ts';
import type { CompileOptions } from '../../registry.ts';
import { type Origins, originsOf, readOrigins } from '../../translation/origins.ts';
import { type Survey, survey, type Tally, tallyOf } from '../../translation/survey.ts';
import { normal, type Origin, type Paired, stampOf, type Unit } from '../../translation/unit.ts';
import { PageStore } from '../../wiki/read/store.ts';
import type { Wiki } from '../../wiki/wiki.ts';
import { overlayOf, type Revision, revised } from '../change.ts';
import { refuseHarm } from '../guard.ts';
import { transact } from '../transaction.ts';
import { type Accepted, accept } from './accept.ts';
import { targetOf } from './export.ts';
import { readReturned } from './read.ts';
import { originsRevisions } from './record.ts';
import { stringsRevision } from './write-data.ts';
import { pageRevision, translationFile, type Writing } from './write-page.ts';

export interface ImportOptions extends CompileOptions {
  /** The language of a file that does not say it. */
  readonly locale?: string;
}

export interface Imported {
  /** With an error among them, nothing was written. */
  readonly diagnostics: readonly Diagnostic[];
  /** Relative to the project. */
  readonly files: readonly string[];
  /** How many units got new words, or had their words confirmed. */
  readonly imported: number;
  /** The language's coverage afterwards. */
  readonly units?: Tally;
}

/** A translation that is private, or cannot be read, is in no survey, and must not be written over or beside. */
function withoutBlocked(
  accepted: readonly Accepted[],
  { sheets }: Survey,
  wiki: Wiki,
  locale: string,
): Accepted[] {
  const hidden = wiki.pages.filter((page) => page.locale === locale && page.isPrivate);
  const blockers = new Map<string, string>();
  for (const { entry, translation, parts } of sheets) {
    if (translation) continue;
    const { path, metadata } = entry.original;
    const file = translationFile(entry.original, locale, wiki);
    const draft = hidden.find(
      (page) => page.path === path || (metadata.id && page.metadata.id === metadata.id),
    );
    if (draft || wiki.project.files.exists(file))
      for (const { key } of parts) blockers.set(key, draft?.file ?? file);
  }
  return accepted.filter(({ part, name, at }) => {
    const file = blockers.get(part.key);
    if (file)
      at.warn(
        'translation-skipped',
        `${name} was not imported, since ${file} is in its place.`,
        'Publish that file, or move it away.',
      );
    return !file;
  });
}

/** Also brings up to date what needs no translator: copies of the original, and what the original has lost or gained. */
function writingOf(
  accepted: readonly Accepted[],
  { parts, sheets }: Survey,
  wiki: Wiki,
  locale: string,
): Writing {
  const texts = new Map<Unit, string>(
    accepted.flatMap(({ unit, text, isNew }) => (isNew ? [[unit, text] as const] : [])),
  );
  const settled = new Set(accepted.map(({ unit }) => unit));
  const redone = new Set<Paired>();
  for (const part of sheets.flatMap((sheet) => sheet.parts).flatMap(({ key }) => parts.get(key) ?? [])) {
    const { units, surplus } = part;
    for (const unit of units)
      if (unit.state === 'missing' && unit.isOutdated && !texts.has(unit))
        texts.set(unit, unit.original.text);
    const isReshaped =
      surplus.length > 0 ||
      (units.some(({ origin }) => origin) && units.some(({ translation }) => !translation));
    const isSettled = units.every((unit) => unit.state !== 'stale' || settled.has(unit));
    if (units.some((unit) => texts.has(unit)) || (isReshaped && isSettled)) redone.add(part);
  }
  return { wiki, locale, parts, texts, redone };
}

function revisionsOf({ sheets, strings }: Survey, writing: Writing): Revision[] {
  const { parts, texts, redone, wiki, locale } = writing;
  const isRedone = ({ key }: { key: string }): boolean => redone.has(parts.get(key) as Paired);
  const values = strings.flatMap(({ key, units: [unit] }) => {
    const text = unit && texts.get(unit);
    return text === undefined ? [] : [[key, text] as const];
  });
  return [
    ...sheets.filter((sheet) => sheet.parts.some(isRedone)).map((sheet) => pageRevision(sheet, writing)),
    ...(values.length > 0 ? [stringsRevision(wiki.project, locale, new Map(values))] : []),
  ].filter((revision) => revised(revision) !== revision.text);
}

/** What each piece will have been made from. It names a copy for every unit that may be about to get one. */
function expectedOrigins(accepted: readonly Accepted[], { parts, texts }: Writing): Origins {
  const taken = new Map(accepted.map((each) => [each.unit, each]));
  const originOf = (unit: Unit): Origin[] => {
    const [row, from] = [taken.get(unit), unit.original.text];
    if (row)
      return [
        { from, to: stampOf(row.text), by: row.by, whole: unit.original.kind === 'whole' || undefined },
      ];
    return texts.has(unit) || !unit.translation
      ? [{ from, to: stampOf(from), copy: true }]
      : originsOf({ units: [unit], surplus: [] });
  };
  return new Map(
    Array.from(parts, ([key, { units, surplus }]) => [
      key,
      [...units.flatMap(originOf), ...surplus.map(({ origin }) => origin)],
    ]),
  );
}

/** Reads back what would be written. Words that would not be read as the same unit are refused. */
function reportMisread(accepted: readonly Accepted[], next: Survey): void {
  for (const [key, rows] of groupBy(
    accepted.filter(({ isNew }) => isNew),
    ({ part }) => part.key,
  )) {
    const { translations = [], whole } = next.parts.get(key) ?? {};
    const pieces = groupBy([...translations, ...(whole?.().slice(1) ?? [])], ({ text }) => normal(text));
    const faults = rows.flatMap((row) => {
      const { kind, speaker } = row.unit.original;
      const found = pieces.get(normal(row.text)) ?? [];
      const isList = /: (?:tags|aliases)$/.test(key);
      return isList || found.some((each) => each.kind === kind && each.speaker === speaker)
        ? []
        : [{ ...row, speaker, found }];
    });
    // A line that loses its speaker joins the one above it, which is not at fault.
    const isSwallowed = ({ text, speaker }: (typeof faults)[number]): boolean =>
      Boolean(speaker) && ![...pieces.keys()].some((each) => each.startsWith(normal(text)));
    for (const { name, at, speaker, found, text } of faults.some(isSwallowed)
      ? faults.filter(isSwallowed)
      : faults) {
      if ((speaker && !text.includes('\n')) || found.some((each) => each.speaker !== speaker)) {
        const hint = speaker && 'Start it with a name of that speaker, and a colon.';
        at.error(
          'translation-damaged',
          `The translation of ${name} would not be ${speaker ? `one line of "${speaker}"` : 'narration'}.`,
          hint,
        );
      } else {
        const hint =
          'Leave out blank lines and comments. Put a backslash before a mark that starts a line, as in "1\\. May".';
        at.error(
          'translation-damaged',
          `The translation of ${name} would not be read back as it is written.`,
          hint,
        );
      }
    }
  }
}

async function planImport(
  dir: string,
  path: string,
  options: ImportOptions,
): Promise<Imported & { revisions: Revision[] }> {
  const project = await loadProject(dir, options);
  const found = project.diagnostics.filter(({ severity }) => severity === 'error');
  const report: Report = (diagnostic) => found.push(diagnostic);
  const refusal = () => ({ diagnostics: settle(found, {}), files: [], imported: 0, revisions: [] });
  const returned = readReturned(path, projectPath(project.dir, path) ?? path, report);
  if (hasErrors(found)) return refusal();
  const typed = options.locale ?? returned.locale;
  if (typed === undefined)
    throw new UsageError(`${path} does not say what language it is in.`, 'Name it with --locale.');
  const locale = targetOf(typed, project);
  const origins = readOrigins(project.files, locale, report);
  if (!origins) return refusal();

  const store = new PageStore(project.dir, { ...options, bodies: false });
  const old = await compileWith(project, store);
  store.save();
  const before = await survey(old.worded, locale, origins);
  const accepted = withoutBlocked(accept(returned, before, basename(path)), before, old.wiki, locale);
  const writing = writingOf(accepted, before, old.wiki, locale);
  const change = { revisions: revisionsOf(before, writing) };
  const unsaved = overlayOf(project.files, change);
  const next =
    change.revisions.length > 0
      ? await compileWith(await loadProject(dir, { ...options, unsaved }), store)
      : old;
  const after = await survey(next.worded, locale, expectedOrigins(accepted, writing));
  reportMisread(accepted, after);
  if (hasErrors(found)) return refusal();
  await refuseHarm(old, next, { ...change, exempt: change.revisions.map(({ file }) => file) });

  // An error can hide a part, whose origins must not go with it.
  const kept = hasErrors(next.registry.diagnostics) ? origins : undefined;
  const revisions = [...change.revisions, ...originsRevisions(project, locale, after, kept)];
  return {
    diagnostics: settle(found, {}),
    files: revisions.map(({ file }) => file),
    imported: accepted.length,
    units: tallyOf(after.parts.values()),
    revisions,
  };
}

/** Writes the translations of a `.po` or `.csv` file as Markdown and strings: all that can be taken, or none. */
export async function importText(dir: string, path: string, options: ImportOptions = {}): Promise<Imported> {
  const { revisions, ...imported } = await transact(dir, () => planImport(dir, path, options));
  return imported;
}
