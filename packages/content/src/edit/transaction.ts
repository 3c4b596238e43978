import { join } from 'node:path';
import { reasonOf, UsageError } from '../diagnostics/errors.ts';
import { attempt, ProjectFiles } from '../files/files.ts';
import { withLock } from '../files/lock.ts';
import { removeFile, StagedFile } from '../files/write.ts';
import { JOURNAL_FILE } from '../project/moves.ts';
import { type Revision, revised } from './change.ts';
import { type Journal, rename, settle, undo, writeJournal } from './journal.ts';
import { Overtaken, type Plan } from './plan.ts';

/** What a command changed in the user's files. */
export interface Rewritten {
  /** Relative to the project. */
  readonly files: readonly string[];
  readonly edits: number;
}

export function rewrittenBy(revisions: readonly Revision[]): Rewritten {
  return {
    files: revisions.map(({ file }) => file),
    edits: revisions.reduce((sum, { edits }) => sum + edits.length, 0),
  };
}

const TRIES = 3;

function isAsRead(files: ProjectFiles, { file, text }: Revision): boolean {
  if (text === undefined) return files.kind(file) === undefined;
  return attempt(() => files.bytes(file))?.equals(Buffer.from(text)) === true;
}

/** All new text is written aside first, so that a full disk is met before any file has changed. */
async function write(files: ProjectFiles, plan: Plan): Promise<void> {
  // A page that a symlink shows twice is edited once.
  const byRealPath = plan.revisions.map(
    (each) => [attempt(() => files.realPath(each.file)) ?? each.file, each] as const,
  );
  const journal: Journal = {
    revisions: [...new Map(byRealPath).values()],
    renames: [...(plan.renames ?? [])],
  };
  if (journal.revisions.length + journal.renames.length === 0) return;
  let file = JOURNAL_FILE;
  try {
    await writeJournal(files, journal);
    const staged = journal.revisions.map((revision) => {
      file = revision.file;
      return { revision, aside: new StagedFile(join(files.dir, file)).write(revised(revision)) };
    });
    if (await plan.isStale?.()) throw new Overtaken();
    for (const { revision, aside } of staged) {
      file = revision.file;
      if (!isAsRead(files, revision)) throw new Overtaken(file);
      aside.commit();
    }
    for (const paths of journal.renames) {
      file = paths[1];
      rename(files, ...paths);
    }
  } catch (error) {
    await undo(files, journal);
    throw error instanceof UsageError
      ? error
      : new UsageError(`${file} cannot be written: ${reasonOf(error)}.`);
  }
  removeFile(join(files.dir, JOURNAL_FILE));
}

/**
 * The one way to write a user's files: all of a plan, or none of it. One transaction runs in a folder at a time.
 * If a file is saved meanwhile, `plan` is asked again. `finished` is the move of a killed run that was completed first.
 */
export async function transact<Planned extends Plan>(
  dir: string,
  plan: (finished?: Journal) => Planned | Promise<Planned>,
): Promise<Planned> {
  const files = new ProjectFiles(dir);
  if (!files.isFolder('')) throw new UsageError(`There is no folder ${files.dir}.`);
  return withLock(files.dir, async () => {
    const finished = await settle(files);
    for (let tries = 1; ; tries++) {
      try {
        const planned = await plan(finished);
        await write(files, planned);
        return planned;
      } catch (error) {
        if (!(error instanceof Overtaken) || tries === TRIES) throw error;
      }
    }
  });
}
