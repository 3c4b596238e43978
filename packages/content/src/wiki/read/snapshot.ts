import { isUtf8 } from 'node:buffer';
import { type Report, reporterAt } from '../../diagnostics/diagnostic.ts';
import { reasonOf } from '../../diagnostics/errors.ts';
import { positionOf } from '../../diagnostics/position.ts';
import { quickDigestOf } from '../../files/digest.ts';
import type { ProjectFiles } from '../../files/files.ts';

/** No larger file is even read: it could not be within the parser's limit on characters. */
const MAX_PAGE_BYTES = 16 * 1024 * 1024;

/** A file as it was when it was read. */
export interface Snapshot {
  readonly file: string;
  readonly bytes: Buffer;
  readonly hash: string;
  /** Differs once the file has been written again. Absent while it is too fresh for its times to tell. */
  readonly stamp: string | undefined;
}

/** Reads a page's file, unless `previous` still holds. A file that cannot be a page is reported instead. */
export function readSnapshot(
  files: ProjectFiles,
  file: string,
  previous: Snapshot | undefined,
  report: Report,
): Snapshot | undefined {
  const at = reporterAt(file, report);
  try {
    const { size, stamp } = files.status(file);
    if (size > MAX_PAGE_BYTES) {
      const message = `This page is larger than ${MAX_PAGE_BYTES / 1024 / 1024} MB.`;
      return void at.error('file-too-large', message, 'Split it, or exclude it in the config.');
    }
    const kept = stamp !== undefined && stamp === previous?.stamp ? previous : undefined;
    const bytes = kept?.bytes ?? files.bytes(file);
    if (!isUtf8(bytes)) {
      const hint = 'Save it again with the encoding UTF-8.';
      // With UTF-16 not even `draft: true` can be read, so nothing of the file may be used.
      if (bytes.includes(0)) return void at.error('file-encoding', 'This file is not UTF-8 text.', hint);
      const message = 'This file is not UTF-8, so some of its letters cannot be shown.';
      reporterAt({ file, ...positionOf(bytes.toString(), '\ufffd') }, report).error(
        'file-encoding',
        message,
        hint,
      );
    }
    return kept ?? { file, bytes, hash: quickDigestOf(bytes), stamp };
  } catch (error) {
    return void at.error('file-unreadable', `This file cannot be read: ${reasonOf(error)}.`);
  }
}
