import picomatch from 'picomatch';
import type { Diagnostic } from './diagnostic.ts';
import { byPlace } from './position.ts';

export function hasErrors(diagnostics: readonly Diagnostic[]): boolean {
  return diagnostics.some(({ severity }) => severity === 'error');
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
  for (const each of found) {
    const { code, severity, file, line, column, endLine = line, endColumn = column, message, hint } = each;
    if (severity !== 'error' && silenced.get(code)?.(file)) continue;
    const diagnostic = { code, severity, file, line, column, endLine, endColumn, message };
    distinct.set(`${file}:${line}:${column}:${code}:${message}`, hint ? { ...diagnostic, hint } : diagnostic);
  }
  return [...distinct.values()].sort(byPlace);
}
