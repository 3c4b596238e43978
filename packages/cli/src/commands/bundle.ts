import { join, resolve } from 'node:path';
import { writeBundle } from '@waylore/content';
import { inventory } from '../terminal/report.ts';
import { elapsed, shown } from '../terminal/wording.ts';
import { compileWithProgress, isStopped } from './compile.ts';
import type { ProjectFlags } from './flags.ts';
import { CONTENT_ERRORS, DONE, type Status } from './status.ts';

interface BundleFlags extends ProjectFlags {
  readonly out?: string;
  readonly strict?: boolean;
}

export async function bundle(dir: string, flags: BundleFlags): Promise<Status> {
  const registry = await compileWithProgress(dir, flags);
  if (isStopped(dir, registry.diagnostics, flags.strict)) return CONTENT_ERRORS;
  const out = resolve(flags.out ?? join(dir, 'content'));
  await writeBundle(registry, out);
  console.log(`Bundled ${inventory(registry)} into ${shown(out)} in ${elapsed()}.`);
  return DONE;
}
