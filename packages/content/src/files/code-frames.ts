import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { Diagnostic } from '../diagnostics/diagnostic.ts';
import { type PrintOptions, printDiagnostics } from '../diagnostics/format.ts';

export interface FormatOptions extends PrintOptions {
  /** The project, whose files are quoted. */
  readonly dir: string;
}

const MAX_QUOTED_BYTES = 16 * 1024 * 1024;

/** A diagnostic may be about a file that is missing, unreadable or too large. It then has no frame. */
function quotable(path: string): string {
  try {
    return statSync(path).size > MAX_QUOTED_BYTES ? '' : new TextDecoder().decode(readFileSync(path));
  } catch {
    return '';
  }
}

/** Diagnostics for people, with code frames from the project's files. */
export function formatDiagnostics(diagnostics: readonly Diagnostic[], options: FormatOptions): string {
  return printDiagnostics(diagnostics, (file) => quotable(join(options.dir, file)), options);
}
