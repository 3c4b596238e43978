import { Console } from 'node:console';
import { type Coverage, coverageOf, fix, hasErrors, type Registry, UsageError } from '@waylore/content';
import { withProgress } from '../terminal/progress.ts';
import { inventory, printDiagnostics, tally } from '../terminal/report.ts';
import { counted, shareOf } from '../terminal/wording.ts';
import { compileWithProgress } from './compile.ts';
import { compileOptions, type ProjectFlags } from './flags.ts';
import { type Status, statusOf } from './status.ts';

interface CheckFlags extends ProjectFlags {
  readonly json?: boolean;
  readonly all?: boolean;
  readonly strict?: boolean;
  readonly fix?: boolean;
  readonly walkthrough?: boolean;
}

type Walkthroughs = ReturnType<NonNullable<Registry['world']>['walkthroughs']>;

/** What `--json` prints. */
interface Findings extends Pick<Registry, 'counts' | 'diagnostics'> {
  /** For each language but the default. */
  readonly coverage: readonly Coverage[];
  readonly fixed?: Awaited<ReturnType<typeof fix>>;
  readonly walkthroughs?: Walkthroughs;
}

export async function check(dir: string, flags: CheckFlags): Promise<Status> {
  // The config is code, and what it logs must stay out of the JSON.
  if (flags.json) globalThis.console = new Console(process.stderr);
  const fixed = flags.fix
    ? await withProgress((onProgress) => fix(dir, { ...compileOptions(flags), onProgress }))
    : undefined;
  const registry = await compileWithProgress(dir, flags, { bodies: false });
  const findings: Findings = {
    counts: registry.counts,
    diagnostics: registry.diagnostics,
    coverage: await coverageOf(registry),
    fixed,
    walkthroughs: flags.walkthrough ? walkthroughsOf(registry) : undefined,
  };
  if (flags.json) process.stdout.write(`${JSON.stringify(findings, undefined, 2)}\n`);
  else await printFindings(registry, findings, flags.all);
  return statusOf(registry.diagnostics, flags.strict);
}

function walkthroughsOf({ world, diagnostics }: Registry): Walkthroughs {
  if (world) return world.walkthroughs();
  // A config with an error may well name a world.
  if (hasErrors(diagnostics)) return [];
  throw new UsageError(
    '--walkthrough needs a world.',
    'Name its folder with --world, or as `world` in the config.',
  );
}

async function printFindings(registry: Registry, findings: Findings, all?: boolean): Promise<void> {
  const { diagnostics, coverage, fixed, walkthroughs } = findings;
  printDiagnostics(process.stdout, registry.project.dir, diagnostics, all);
  if (walkthroughs) {
    const { formatWalkthroughs } = await import('@waylore/content/walkthroughs');
    console.log(`${formatWalkthroughs(walkthroughs).trimEnd()}\n`);
  }
  if (fixed) console.log(`Made ${counted(fixed.edits, 'edits')} in ${counted(fixed.files.length, 'files')}.`);
  for (const { locale, units } of coverage) console.log(`Translation coverage, ${locale}: ${shareOf(units)}`);
  console.log(`Checked ${inventory(registry)}: ${tally(process.stdout, diagnostics)}.`);
}
