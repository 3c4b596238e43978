import { join } from 'node:path';
import { reasonOf, UsageError } from '../diagnostics/errors.ts';
import { digestOf } from '../files/digest.ts';
import { attempt, type ProjectFiles } from '../files/files.ts';
import { fold, projectPath } from '../files/paths.ts';
import { moveFile, removeFile, replaceFile } from '../files/write.ts';
import type { Edit } from '../markdown/page.ts';
import { JOURNAL_FILE, MOVES_FILE } from '../project/moves.ts';
import { type Rewritten, revise } from './edits.ts';

/** All that a move changes. It is on disk while the move runs, so that one that was killed can be finished. */
export interface Journal {
  /** By their old paths, each with the digest of the bytes that its edits apply to. */
  readonly files: readonly {
    readonly file: string;
    readonly digest: string;
    readonly edits: readonly Edit[];
  }[];
  /** The first is the one that was asked for. */
  readonly renames: readonly (readonly [from: string, to: string])[];
  /** The new text of the record of moved pages. */
  readonly record?: string;
}

/** The move that an earlier run left unfinished, if there is one. */
export function readJournal(files: ProjectFiles): Journal | undefined {
  if (!files.exists(JOURNAL_FILE)) return undefined;
  try {
    const journal: Journal = JSON.parse(files.text(JOURNAL_FILE));
    const paths = [...journal.files.map(({ file }) => file), ...journal.renames.flat()];
    if (paths.some((each) => projectPath(files.dir, each) !== each))
      throw new Error('it leads out of the project');
    return journal;
  } catch (error) {
    throw new UsageError(
      `${JOURNAL_FILE} cannot be read: ${reasonOf(error)}.`,
      'Delete it, and let "waylore check" show the links that are left.',
    );
  }
}

/** Edits, then renames. Steps that have been taken are passed over, and a step that fails undoes this run's. */
export async function carryOut(files: ProjectFiles, journal: Journal): Promise<Rewritten> {
  const revisions = journal.files.flatMap(({ file, digest, edits }) => {
    const bytes = attempt(() => files.bytes(file));
    return bytes && digestOf(bytes) === digest ? { file, bytes, edits } : [];
  });
  const path = join(files.dir, JOURNAL_FILE);
  const isResumed = files.exists(path);
  try {
    const rewritten = await revise(files, revisions, {
      before: () => replaceFile(path, JSON.stringify(journal)),
      after: () => rename(files, journal),
    });
    removeFile(path);
    return rewritten;
  } catch (error) {
    if (!isResumed) removeFile(path);
    throw error;
  }
}

async function rename(files: ProjectFiles, { renames, record }: Journal): Promise<void> {
  const done: (readonly [string, string])[] = [];
  try {
    for (const paths of renames) {
      const [from, to] = [join(files.dir, paths[0]), join(files.dir, paths[1])];
      if (files.exists(to) && !files.exists(from)) continue;
      if (files.exists(to) && fold(from) !== fold(to)) throw new Error(`${paths[1]} exists already`);
      moveFile(from, to);
      done.push([from, to]);
    }
    if (record !== undefined) await replaceFile(join(files.dir, MOVES_FILE), record);
  } catch (error) {
    for (const [from, to] of done) moveFile(to, from);
    throw error;
  }
}
