import { Console } from 'node:console';
import { coverageOf, type Registry } from '@waylore/content';
import { inventory, printDiagnostics, tally } from '../terminal/report.ts';
import { compileWithProgress } from './compile.ts';
import type { ProjectFlags } from './flags.ts';
import { type Status, statusOf } from './status.ts';

interface CheckFlags extends ProjectFlags {
  readonly json?: boolean;
  readonly all?: boolean;
  readonly strict?: boolean;
}

/** What `--json` prints. */
interface Findings extends Pick<Registry, 'counts' | 'diagnostics'> {
  readonly coverage: ReturnType<typeof coverageOf>;
}

export async function check(dir: string, flags: CheckFlags): Promise<Status> {
  // The config is code, and what it logs must stay out of the JSON.
  if (flags.json) globalThis.console = new Console(process.stderr);
  const registry = await compileWithProgress(dir, flags, { bodies: false });
  const findings: Findings = {
    counts: registry.counts,
    diagnostics: registry.diagnostics,
    coverage: coverageOf(registry),
  };
  if (flags.json) process.stdout.write(`${JSON.stringify(findings, undefined, 2)}\n`);
  else await printFindings(registry, findings, flags.all);
  return statusOf(registry.diagnostics, flags.strict);
}

async function printFindings(registry: Registry, findings: Findings, all?: boolean): Promise<void> {
  const { diagnostics, coverage } = findings;
  printDiagnostics(process.stdout, registry.project.dir, diagnostics, all);
  if (registry.project.locales.length > 1) {
    for (const { locale, translated, total } of coverage) {
      const percent = total === 0 ? 100 : Math.floor((100 * translated) / total);
      console.log(`Translation coverage, ${locale}: ${translated}/${total} (${percent}%)`);
    }
  }
  console.log(`Checked ${inventory(registry)}: ${tally(process.stdout, diagnostics)}.`);
}
