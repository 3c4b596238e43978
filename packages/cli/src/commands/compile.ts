import { compile, type Diagnostic, type Registry } from '@waylore/content';
import { withProgress } from '../terminal/progress.ts';
import { printDiagnostics, tally } from '../terminal/report.ts';
import { compileOptions, type ProjectFlags } from './flags.ts';
import { DONE, statusOf } from './status.ts';

/** A command that prints no article passes `bodies: false`, and so keeps no trees. */
export function compileWithProgress(
  dir: string,
  flags: ProjectFlags,
  { bodies = true } = {},
): Promise<Registry> {
  return withProgress((onProgress) => compile(dir, { ...compileOptions(flags), bodies, onProgress }));
}

/** Prints the diagnostics of a command that writes, and answers whether they stop it. */
export function isStopped(dir: string, diagnostics: readonly Diagnostic[], strict = false): boolean {
  printDiagnostics(process.stderr, dir, diagnostics);
  if (statusOf(diagnostics, strict) === DONE) return false;
  console.error(`${tally(process.stderr, diagnostics)}. Nothing was written.`);
  return true;
}
