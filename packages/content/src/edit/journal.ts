import { existsSync, mkdirSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { reasonOf, UsageError } from '../diagnostics/errors.ts';
import { digestOf } from '../files/digest.ts';
import { fold, projectPath } from '../files/paths.ts';
import type { Edit } from '../markdown/page.ts';
import { JOURNAL_FILE, MOVES_FILE } from '../project/moves.ts';
import { type Rewritten, replaceFile, revise } from './edits.ts';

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
export function readJournal(dir: string): Journal | undefined {
  const path = join(dir, JOURNAL_FILE);
  if (!existsSync(path)) return undefined;
  try {
    const journal: Journal = JSON.parse(readFileSync(path, 'utf8'));
    const paths = [...journal.files.map(({ file }) => file), ...journal.renames.flat()];
    if (paths.some((each) => projectPath(dir, each) !== each)) throw new Error('it leads out of the project');
    return journal;
  } catch (error) {
    throw new UsageError(
      `${JOURNAL_FILE} cannot be read: ${reasonOf(error)}.`,
      'Delete it, and let "waylore check" show the links that are left.',
    );
  }
}

/** Edits, then renames. Steps that have been taken are passed over, and a step that fails undoes this run's. */
export async function carryOut(dir: string, journal: Journal): Promise<Rewritten> {
  const revisions = journal.files.flatMap(({ file, digest, edits }) => {
    const bytes = existsSync(join(dir, file)) ? readFileSync(join(dir, file)) : undefined;
    return bytes && digestOf(bytes) === digest ? { file, bytes, edits } : [];
  });
  const path = join(dir, JOURNAL_FILE);
  const isResumed = existsSync(path);
  try {
    const rewritten = await revise(dir, revisions, {
      before: () => replaceFile(path, JSON.stringify(journal)),
      after: () => rename(dir, journal),
    });
    rmSync(path);
    return rewritten;
  } catch (error) {
    if (!isResumed) rmSync(path, { force: true });
    throw error;
  }
}

async function rename(dir: string, { renames, record }: Journal): Promise<void> {
  const done: (readonly [string, string])[] = [];
  try {
    for (const paths of renames) {
      const [from, to] = [join(dir, paths[0]), join(dir, paths[1])];
      if (existsSync(to) && !existsSync(from)) continue;
      if (existsSync(to) && fold(from) !== fold(to)) throw new Error(`${paths[1]} exists already`);
      mkdirSync(dirname(to), { recursive: true });
      renameSync(from, to);
      done.push([from, to]);
    }
    if (record !== undefined) await replaceFile(join(dir, MOVES_FILE), record);
  } catch (error) {
    for (const [from, to] of done) renameSync(to, from);
    throw error;
  }
}
