import type { Diagnostic } from '../diagnostics/diagnostic.ts';
import { type PrintOptions, printDiagnostics } from '../diagnostics/format.ts';
import { attempt, ProjectFiles } from './files.ts';

export interface FormatOptions extends PrintOptions {
  /** The project, whose files are quoted. */
  readonly dir: string;
}

const MAX_QUOTED_BYTES = 16 * 1024 * 1024;

/** Diagnostics for people, with code frames. A file that is missing, unreadable or too large gets none. */
export function formatDiagnostics(diagnostics: readonly Diagnostic[], options: FormatOptions): string {
  const files = new ProjectFiles(options.dir);
  const quotable = (file: string): string =>
    files.status(file).size > MAX_QUOTED_BYTES ? '' : files.text(file);
  return printDiagnostics(diagnostics, (file) => attempt(() => quotable(file)) ?? '', options);
}
