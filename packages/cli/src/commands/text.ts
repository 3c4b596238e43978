import * as translation from '@waylore/content/translation';
import { withProgress } from '../terminal/progress.ts';
import { counted, shareOf } from '../terminal/wording.ts';
import { compileWithProgress, isStopped } from './compile.ts';
import { compileOptions, type ProjectFlags } from './flags.ts';
import { CONTENT_ERRORS, DONE, type Status } from './status.ts';

export async function exportText(
  locale: string,
  dir: string,
  flags: ProjectFlags & { readonly out: string },
): Promise<Status> {
  const registry = await compileWithProgress(dir, flags, { bodies: false });
  const { diagnostics, units } = await translation.exportText(registry, locale, flags.out);
  if (isStopped(dir, diagnostics) || !units) return CONTENT_ERRORS;
  console.log(`Wrote ${flags.out}: ${shareOf(units)}.`);
  return DONE;
}

export async function importText(
  file: string,
  dir: string,
  flags: ProjectFlags & { readonly locale?: string },
): Promise<Status> {
  const { diagnostics, files, imported, units } = await withProgress((onProgress) =>
    translation.importText(dir, file, { ...compileOptions(flags), locale: flags.locale, onProgress }),
  );
  if (isStopped(dir, diagnostics) || !units) return CONTENT_ERRORS;
  console.log(
    `Imported ${counted(imported, 'units')} into ${counted(files.length, 'files')}: ${shareOf(units)}.`,
  );
  return DONE;
}
