import { type Diagnostic, formatDiagnostics, type Registry } from '@waylore/content';
import { hasColor, paint } from './paint.ts';
import { counted } from './wording.ts';

export function printDiagnostics(
  stream: NodeJS.WriteStream,
  dir: string,
  diagnostics: readonly Diagnostic[],
  all = false,
): void {
  if (diagnostics.length === 0) return;
  stream.write(`${formatDiagnostics(diagnostics, { dir, color: hasColor(stream), all }).trimEnd()}\n\n`);
}

/** `2 errors, 1 warning`. */
export function tally(stream: NodeJS.WriteStream, diagnostics: readonly Diagnostic[]): string {
  const errors = diagnostics.filter(({ severity }) => severity === 'error').length;
  const warnings = diagnostics.filter(({ severity }) => severity === 'warning').length;
  const color = errors > 0 ? 'red' : warnings > 0 ? 'yellow' : 'green';
  return paint(stream, color, `${counted(errors, 'errors')}, ${counted(warnings, 'warnings')}`);
}

/** `24 articles, 3 world encounters`: each kind of thing that the project has. */
export function inventory({ counts }: Registry): string {
  return Object.entries(counts)
    .filter(([kind, count]) => count > 0 || kind === 'articles')
    .map(([kind, count]) =>
      counted(
        count,
        kind.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`),
      ),
    )
    .join(', ');
}
