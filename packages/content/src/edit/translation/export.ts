import { basename, dirname } from 'node:path';
import { compilationOf } from '../../compile.ts';
import type { Diagnostic } from '../../diagnostics/diagnostic.ts';
import { UsageError } from '../../diagnostics/errors.ts';
import { attempt } from '../../files/files.ts';
import { makeFolder, replaceFile } from '../../files/write.ts';
import type { Project } from '../../project/project.ts';
import type { Registry } from '../../registry.ts';
import { readOrigins } from '../../translation/origins.ts';
import { type Survey, survey, type Tally, tallyOf } from '../../translation/survey.ts';
import { fold } from '../../yaml/index.ts';
import { accept } from './accept.ts';
import { printPo } from './po.ts';
import { formatOf, readReturned } from './read.ts';
import { type ExportedRow, inContext, presentStamp } from './row.ts';
import { printCsv } from './sheet.ts';

/** The project's spelling of a language that it is translated into. */
export function targetOf(typed: string, { locales: [main, ...others] }: Project): string {
  const found = others.find(({ code }) => fold(code) === fold(typed));
  if (found) return found.code;
  if (fold(main.code) === fold(typed)) throw new UsageError(`"${typed}" is the language of the originals.`);
  const codes = [main, ...others].map(({ code }) => code);
  const hint = `Add it to "locales" in the config, or pass --locales ${[...codes, typed].join(',')}.`;
  throw new UsageError(`"${typed}" is not one of the project's languages.`, hint);
}

export interface Exported {
  /** The errors that stand in the way. With any, nothing was written. */
  readonly diagnostics: readonly Diagnostic[];
  readonly units?: Tally;
}

/** An export does not replace a file whose work is ready to be imported. */
function refuseLoss(out: string, surveyed: Survey): void {
  const faults: Diagnostic[] = [];
  const earlier = attempt(() => readReturned(out, out, (fault) => faults.push(fault)));
  const isWaiting = earlier && accept(earlier, surveyed, basename(out)).some(({ isNew }) => isNew);
  if (isWaiting && faults.every(({ severity }) => severity !== 'error')) {
    throw new UsageError(`${out} has translations that the project lacks.`, 'Import it first, or remove it.');
  }
}

/** Writes all that a player can read, with what one language has of it, to a `.po` or `.csv` file. */
export async function exportText(registry: Registry, typedLocale: string, out: string): Promise<Exported> {
  const { project } = registry;
  const format = formatOf(out);
  // With an error in the settings, nobody can tell what is private.
  const diagnostics = project.diagnostics.filter(({ severity }) => severity === 'error');
  if (diagnostics.length > 0) return { diagnostics };
  const locale = targetOf(typedLocale, project);
  const origins = readOrigins(project.files, locale, (fault) => diagnostics.push(fault));
  if (!origins) return { diagnostics };

  const surveyed = await survey(compilationOf(registry).worded, locale, origins);
  refuseLoss(out, surveyed);
  const { parts } = surveyed;
  const rows = [...parts.values()].flatMap((part) =>
    Array.from(inContext(part), ([context, unit]): ExportedRow => {
      const { original, translation, state, origin, isOutdated } = unit;
      return {
        context,
        source: original.text,
        translation: state === 'missing' ? '' : (translation?.text ?? ''),
        isStale: state === 'stale',
        previous: state === 'stale' && isOutdated ? origin?.from : undefined,
        place: original.place.file && `${original.place.file}:${original.place.line}`,
        stamp: presentStamp(unit),
      };
    }),
  );
  makeFolder(dirname(out));
  await replaceFile(out, format === 'po' ? printPo(rows, locale, project.site.name) : printCsv(rows, locale));
  return { diagnostics: [], units: tallyOf(parts.values()) };
}
