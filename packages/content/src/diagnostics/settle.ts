import picomatch from 'picomatch';
import type { Diagnostic } from './diagnostic.ts';

export function hasErrors(diagnostics: readonly Diagnostic[]): boolean {
  return diagnostics.some(({ severity }) => severity === 'error');
}

function byPlace(a: Diagnostic, b: Diagnostic): number {
  if (a.file !== b.file) return a.file < b.file ? -1 : 1;
  return a.line - b.line || a.column - b.column;
}

/** What a run reports: each fault once, in the order of the files, without silenced warnings and notes. */
export function settle(
  found: readonly Diagnostic[],
  silence: Readonly<Record<string, readonly string[]>>,
): Diagnostic[] {
  const silenced = new Map(
    Object.entries(silence).map(([code, globs]) => [code, picomatch([...globs], { dot: true })]),
  );
  const distinct = new Map<string, Diagnostic>();
  for (const {
    code,
    severity,
    file,
    line,
    column,
    endLine = line,
    endColumn = column,
    message,
    hint,
  } of found) {
    if (severity !== 'error' && silenced.get(code)?.(file)) continue;
    const diagnostic = {
      code,
      severity,
      file,
      line,
      column,
      endLine,
      endColumn,
      message,
      ...(hint && { hint }),
    };
    distinct.set(`${file}:${line}:${column}:${code}:${message}`, diagnostic);
  }
  return [...distinct.values()].sort(byPlace);
}
