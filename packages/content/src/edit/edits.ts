import { isUtf8 } from 'node:buffer';
import { join } from 'node:path';
import { reasonOf, UsageError } from '../diagnostics/errors.ts';
import { ProjectFiles } from '../files/files.ts';
import { replaceFile } from '../files/write.ts';
import type { Edit } from '../markdown/page.ts';

/** What a command changed in the user's files. */
export interface Rewritten {
  /** Relative to the project. */
  readonly files: readonly string[];
  readonly edits: number;
}

/** The edits of one file, with the bytes that their spans were measured in. */
export interface Revision {
  readonly file: string;
  readonly bytes: Buffer;
  readonly edits: readonly Edit[];
}

/** Links that share a definition each ask for the same edit. It is made once. */
function distinct(edits: readonly Edit[]): Edit[] {
  const kept: Edit[] = [];
  for (const edit of edits.toSorted((a, b) => a.span[0] - b.span[0])) {
    if (edit.span[0] >= (kept.at(-1)?.span[1] ?? 0)) kept.push(edit);
  }
  return kept;
}

function edited(text: string, edits: readonly Edit[]): string {
  const pieces = edits.map(
    ({ span, text: next }, index) => text.slice(edits[index - 1]?.span[1] ?? 0, span[0]) + next,
  );
  return pieces.join('') + text.slice(edits.at(-1)?.span[1] ?? 0);
}

/** Refuses to edit a file whose other bytes would not survive it, or that is not on disk as it was read. */
export function refuseUnfit({ dir }: ProjectFiles, revisions: readonly Revision[]): void {
  const files = new ProjectFiles(dir);
  for (const { file, bytes } of revisions) {
    if (!isUtf8(bytes))
      throw new UsageError(`${file} is not UTF-8, so it cannot be edited.`, 'Save it as UTF-8.');
    if (!files.bytes(file).equals(bytes)) throw new UsageError(`${file} has just changed.`, 'Try again.');
  }
}

/** Further work that belongs to a revision. */
interface Steps {
  before(): Promise<void>;
  after(): Promise<void>;
}

/** Makes the edits. If a write or a step fails, every file gets its old bytes back. */
export async function revise(
  files: ProjectFiles,
  all: readonly Revision[],
  steps?: Steps,
): Promise<Rewritten> {
  const revisions = all
    .map((each) => ({ ...each, edits: distinct(each.edits) }))
    .filter(({ edits }) => edits.length > 0);
  refuseUnfit(files, revisions);
  const done: Revision[] = [];
  try {
    await steps?.before();
    for (const revision of revisions) {
      await replaceFile(join(files.dir, revision.file), edited(revision.bytes.toString(), revision.edits));
      done.push(revision);
    }
    await steps?.after();
  } catch (error) {
    for (const { file, bytes } of done) await replaceFile(join(files.dir, file), bytes);
    const failed = revisions[done.length]?.file ?? 'A file';
    throw new UsageError(`${failed} cannot be written: ${reasonOf(error)}.`);
  }
  return {
    files: done.map(({ file }) => file),
    edits: done.reduce((sum, { edits }) => sum + edits.length, 0),
  };
}
