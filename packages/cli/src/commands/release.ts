import { release as recordIds } from '@waylore/content';
import { counted } from '../terminal/wording.ts';
import { compileWithProgress, isStopped } from './compile.ts';
import type { ProjectFlags } from './flags.ts';
import { CONTENT_ERRORS, DONE, type Status } from './status.ts';

interface ReleaseFlags extends ProjectFlags {
  readonly retire?: readonly string[];
}

export async function release(dir: string, flags: ReleaseFlags): Promise<Status> {
  const registry = await compileWithProgress(dir, flags, { bodies: false });
  const { file, added, retired, diagnostics } = await recordIds(registry, { retire: flags.retire });
  if (isStopped(dir, diagnostics)) return CONTENT_ERRORS;
  console.log(
    `Recorded ${counted(added.length, 'new IDs')} and retired ${retired.length} in ${file}. Commit it.`,
  );
  return DONE;
}
