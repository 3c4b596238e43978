import { join } from 'node:path';
import { reasonOf, UsageError } from '../diagnostics/errors.ts';
import { attempt, type ProjectFiles } from '../files/files.ts';
import { folderOf, nameOf, projectPath } from '../files/paths.ts';
import { moveFile, removeFile, replaceFile, StagedFile } from '../files/write.ts';
import type { Edit } from '../markdown/page.ts';
import { JOURNAL_FILE } from '../project/moves.ts';
import { type Revision, revised } from './change.ts';

/** A change, on disk while it is being made, so that the next run can settle one that was killed. */
export interface Journal {
  readonly revisions: readonly Revision[];
  /** The first is the one that was asked for. */
  readonly renames: readonly (readonly [from: string, to: string])[];
}

export function writeJournal(files: ProjectFiles, journal: Journal): Promise<void> {
  return replaceFile(join(files.dir, JOURNAL_FILE), JSON.stringify(journal));
}

function readJournal(files: ProjectFiles): Journal {
  try {
    const journal: Journal = JSON.parse(files.text(JOURNAL_FILE));
    const paths = [...journal.revisions.map(({ file }) => file), ...journal.renames.flat()];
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

/** By its exact name, also where letter case makes no difference. */
function isAt(files: ProjectFiles, path: string): boolean {
  const wanted = nameOf(path).normalize();
  return attempt(() => files.list(folderOf(path)))?.some(([name]) => name.normalize() === wanted) === true;
}

function isRenamed(files: ProjectFiles, [from, to]: readonly [string, string]): boolean {
  return isAt(files, to) && !isAt(files, from);
}

export function rename(files: ProjectFiles, from: string, to: string): void {
  if (isAt(files, to)) throw new UsageError(`${to} exists already.`);
  moveFile(join(files.dir, from), join(files.dir, to));
}

/** Takes a revision's edits out of a text that has been edited since. Those that were typed over stay. */
async function withoutEdits(current: string, revision: Revision): Promise<string> {
  const { text = '', edits } = revision;
  const written = revised(revision);
  if (current === written) return text;
  const { diffWordsWithSpace } = await import('diff');
  const reversed: Edit[] = [];
  let [from, to] = [0, 0];
  for (const { value, added, removed } of diffWordsWithSpace(written, current)) {
    let shift = 0;
    for (const { span, text: next } of added || removed ? [] : edits) {
      const start = span[0] + shift - from;
      shift += next.length - (span[1] - span[0]);
      if (start < 0 || start + next.length > value.length) continue;
      // Between other characters, it is only a part of another path.
      const isWhole = [start - 1, start + next.length].every(
        (at) => written.charAt(from + at) === current.charAt(to + at),
      );
      if (isWhole) reversed.push({ span: [to + start, to + start + next.length], text: text.slice(...span) });
    }
    if (!added) from += value.length;
    if (!removed) to += value.length;
  }
  return revised({ text: current, edits: reversed });
}

/** Takes back as much of a change as was made, and keeps what the user has typed since. */
export async function undo(files: ProjectFiles, { revisions, renames }: Journal): Promise<void> {
  for (const paths of renames.toReversed()) if (isRenamed(files, paths)) rename(files, paths[1], paths[0]);
  for (const revision of revisions) {
    const path = join(files.dir, revision.file);
    if (new StagedFile(path).discard()) continue;
    const current = attempt(() => files.utf8(path, { bom: true }));
    if (current === undefined || current === revision.text) continue;
    if (revision.text !== undefined) await replaceFile(path, await withoutEdits(current, revision));
    else if (current === revised(revision)) removeFile(path);
  }
  removeFile(join(files.dir, JOURNAL_FILE));
}

/**
 * Settles the change of a run that was killed. Once its first rename is made, every edit is, and it is completed
 * and returned. Before that, or if the user has put the file back, it is undone.
 */
export async function settle(files: ProjectFiles): Promise<Journal | undefined> {
  if (!files.exists(JOURNAL_FILE)) return undefined;
  const journal = readJournal(files);
  const [first, ...others] = journal.renames;
  if (!first || !isRenamed(files, first)) return void (await undo(files, journal));
  for (const [from, to] of others) if (isAt(files, from)) rename(files, from, to);
  removeFile(join(files.dir, JOURNAL_FILE));
  return journal;
}
