import { type Diagnostic, formatDiagnostics } from '@waylore/content';
import type { DevState } from './state.ts';

/** A revision's errors and warnings. Each has the number of the revision that brought it, from 0 at the start. */
export interface Faults {
  readonly revision: number;
  readonly since: ReadonlyMap<Diagnostic, number>;
}

/** Without the line, which an edit above the fault changes. */
function keyOf({ code, file, message }: Diagnostic): string {
  return `${code} ${file} ${message}`;
}

export function dateFaults(diagnostics: readonly Diagnostic[], before: Faults | undefined): Faults {
  const revision = before ? before.revision + 1 : 0;
  const known = new Map<string, number[]>();
  for (const [fault, since] of before?.since ?? [])
    known.set(keyOf(fault), [...(known.get(keyOf(fault)) ?? []), since]);
  const faults = diagnostics.filter(({ severity }) => severity !== 'note');
  return {
    revision,
    since: new Map(faults.map((fault) => [fault, known.get(keyOf(fault))?.shift() ?? revision])),
  };
}

/** The newest faults first, then those of the open page's file, then the other errors, and last the other warnings. */
export function reportOn(
  { since }: Faults,
  dir: string,
  openFile: string | undefined,
): Pick<DevState, 'errors' | 'warnings' | 'report'> {
  const newest = [...since.values()].reduce((latest, each) => Math.max(latest, each), 1);
  const groups: Diagnostic[][] = [[], [], [], []];
  for (const [fault, revision] of since) {
    const ranks = [revision === newest, fault.file === openFile, fault.severity === 'error', true];
    groups[ranks.indexOf(true)]?.push(fault);
  }
  const errors = groups.flat().filter(({ severity }) => severity === 'error').length;
  const reports = groups.map((group) => formatDiagnostics(group, { dir })).filter((text) => text !== '');
  return { errors, warnings: since.size - errors, report: reports.join('\n\n') };
}
