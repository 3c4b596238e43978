import { isUtf8 } from 'node:buffer';
import type { Code } from '../../diagnostics/codes.ts';
import { FILE_START, type Report } from '../../diagnostics/diagnostic.ts';
import { reasonOf } from '../../diagnostics/errors.ts';
import { positionOf } from '../../diagnostics/position.ts';
import { quickDigestOf } from '../../files/digest.ts';
import type { ProjectFiles } from '../../files/files.ts';

/** No larger file is even read: it could not be within the parser's limit on characters. */
export const MAX_PAGE_BYTES = 16 * 1024 * 1024;

/** A file as it was when it was read. */
export interface Snapshot {
  readonly file: string;
  readonly bytes: Buffer;
  readonly hash: string;
  /** Differs once the file has been written again. Absent while it is too fresh for its times to tell. */
  readonly stamp: string | undefined;
}

function takeSnapshot(
  files: ProjectFiles,
  file: string,
  previous: Snapshot | undefined,
): Snapshot | 'too large' {
  const { size, stamp } = files.status(file);
  if (size > MAX_PAGE_BYTES) return 'too large';
  if (stamp !== undefined && stamp === previous?.stamp) return previous;
  const bytes = files.bytes(file);
  return { file, bytes, hash: quickDigestOf(bytes), stamp };
}

/** Reads a page's file, unless `previous` still holds. A file that cannot be a page is reported instead. */
export function readSnapshot(
  files: ProjectFiles,
  file: string,
  previous: Snapshot | undefined,
  report: Report,
): Snapshot | undefined {
  const refuse = (code: Code, message: string, hint?: string): undefined =>
    void report({ code, severity: 'error', file, ...FILE_START, message, hint });
  try {
    const snapshot = takeSnapshot(files, file, previous);
    if (snapshot === 'too large') {
      const limit = `${MAX_PAGE_BYTES / 1024 / 1024} MB`;
      return refuse(
        'file-too-large',
        `This page is larger than ${limit}.`,
        'Split it, or exclude it in the config.',
      );
    }
    if (isUtf8(snapshot.bytes)) return snapshot;
    const hint = 'Save it again with the encoding UTF-8.';
    // With UTF-16 not even `draft: true` can be read, so nothing of the file may be used.
    if (snapshot.bytes.includes(0)) return refuse('file-encoding', 'This file is not UTF-8 text.', hint);
    const message = 'This file is not UTF-8, so some of its letters cannot be shown.';
    const position = positionOf(snapshot.bytes.toString(), '\ufffd');
    report({ code: 'file-encoding', severity: 'warning', file, ...position, message, hint });
    return snapshot;
  } catch (error) {
    return refuse('file-unreadable', `This file cannot be read: ${reasonOf(error)}.`);
  }
}
