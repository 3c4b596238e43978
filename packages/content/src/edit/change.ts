import { isUtf8 } from 'node:buffer';
import { UsageError } from '../diagnostics/errors.ts';
import { attempt, type ProjectFiles } from '../files/files.ts';
import type { Overlay } from '../files/overlay.ts';
import { below, childOf, folderOf, projectPath } from '../files/paths.ts';
import type { Edit } from '../markdown/page.ts';
import { tagFor } from '../wiki/render/links.ts';

/** The edits of one file. Its path is relative to the project, and from before any rename. */
export interface Revision {
  readonly file: string;
  /** The text that the spans were measured in, with its byte order mark. Absent for a new file. */
  readonly text?: string;
  /** In order, and apart from each other. */
  readonly edits: readonly Edit[];
}

/** Each old path of a file or folder, with its new one. */
export type Renames = ReadonlyMap<string, string>;

/** All that a command does to a user's files. The revisions come first, and then the renames. */
export interface Change {
  readonly revisions: readonly Revision[];
  readonly renames?: Renames;
  /** The files whose links, or place in the wiki, are meant to change. */
  readonly exempt?: readonly string[];
}

/** Where a path is after some renames. */
export function after(renames: Renames | undefined, path: string): string {
  for (let moved = path; renames && moved !== ''; moved = folderOf(moved)) {
    const to = renames.get(moved);
    if (to !== undefined) return childOf(to, below(moved, path));
  }
  return path;
}

/** Links that share a definition each ask for the same edit. It is made once. */
export function revisionOf(file: string, bytes: Buffer, asked: readonly Edit[]): Revision {
  if (!isUtf8(bytes))
    throw new UsageError(`${file} is not UTF-8, so it cannot be edited.`, 'Save it as UTF-8.');
  const edits: Edit[] = [];
  for (const edit of asked.toSorted((a, b) => a.span[0] - b.span[0])) {
    if (edit.span[0] >= (edits.at(-1)?.span[1] ?? 0)) edits.push(edit);
  }
  return { file, text: bytes.toString(), edits };
}

/** Gives a file a whole text: in place of its `bytes`, or as a new file. */
export function wholeFile(file: string, text: string, bytes?: Buffer): Revision {
  const edits: Edit[] = [{ span: [0, bytes?.toString().length ?? 0], text }];
  return bytes ? revisionOf(file, bytes, edits) : { file, edits };
}

export function revised({ text = '', edits }: Pick<Revision, 'text' | 'edits'>): string {
  const pieces = edits.map(
    ({ span, text: next }, index) => text.slice(edits[index - 1]?.span[1] ?? 0, span[0]) + next,
  );
  return pieces.join('') + text.slice(edits.at(-1)?.span[1] ?? 0);
}

function* filesAt(files: ProjectFiles, path: string): Generator<string> {
  const kind = files.kind(path);
  if (kind === 'file') yield path;
  if (kind === 'folder') for (const [name] of files.list(path)) yield* filesAt(files, childOf(path, name));
  if (kind === 'symlink') {
    const hint = 'From another place it may lead elsewhere. Move it by hand, or replace it with a copy.';
    throw new UsageError(`${path} is a symlink, so it cannot be moved.`, hint);
  }
}

/** The project as it would be after a change. */
export function overlayOf(files: ProjectFiles, { revisions, renames = new Map() }: Change): Overlay {
  const overlay = new Map(
    [...files.overlay].map(([path, content]) => [projectPath(files.dir, path) ?? path, content]),
  );
  for (const revision of revisions) overlay.set(revision.file, revised(revision));
  for (const from of renames.keys()) {
    for (const file of filesAt(files, from)) {
      // No compilation reads a picture or a video, which may be large.
      const content = overlay.get(file) ?? (tagFor(file) === 'a' ? attempt(() => files.bytes(file)) : '');
      overlay.delete(file);
      overlay.set(after(renames, file), content ?? '');
    }
    overlay.set(from, null);
  }
  return overlay;
}
