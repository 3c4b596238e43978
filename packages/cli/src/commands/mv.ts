import { resolve } from 'node:path';
import { findProject, move } from '@waylore/content';
import { withProgress } from '../terminal/progress.ts';
import { counted } from '../terminal/wording.ts';
import { compileOptions, type ProjectFlags } from './flags.ts';
import { DONE, type Status } from './status.ts';

interface MoveFlags extends ProjectFlags {
  readonly dir?: string;
}

export async function mv(from: string, to: string, flags: MoveFlags): Promise<Status> {
  const dir = flags.dir ?? findProject(resolve(from)) ?? '.';
  // A closing slash means "into that folder", and `resolve` drops it.
  const target = resolve(to) + (/[/\\]$/.test(to) ? '/' : '');
  const { files, edits } = await withProgress((onProgress) =>
    move(dir, resolve(from), target, { ...compileOptions(flags), onProgress }),
  );
  console.log(
    `Moved ${from} to ${to}, with ${counted(edits, 'edits')} in ${counted(files.length, 'files')}.`,
  );
  return DONE;
}
