import { type Report, reporterAt } from '../diagnostics/diagnostic.ts';
import { reasonOf } from '../diagnostics/errors.ts';
import type { ProjectFiles } from '../files/files.ts';
import type { Move } from './project.ts';
import { asTable, asText, isTable } from './values.ts';

/** Where `waylore mv` records each old path with its new one, so that old URLs redirect. */
export const MOVES_FILE = 'waylore.redirects.json';

/** Exists while a command writes the user's files, and after one was killed. */
export const JOURNAL_FILE = '.waylore-move.json';

export function reportUnfinishedMove(files: ProjectFiles, report: Report): void {
  if (!files.exists(JOURNAL_FILE)) return;
  const message = 'A command was stopped while it wrote files, so some links may be stale.';
  const hint = 'Run the same command again. "waylore check --fix" also leaves the files in order.';
  reporterAt(JOURNAL_FILE, report).error('move-unfinished', message, hint);
}

export function readMoves(files: ProjectFiles, report: Report): Move[] {
  const file = MOVES_FILE;
  if (!files.exists(file)) return [];
  try {
    const text = files.utf8(file);
    const moves: unknown = JSON.parse(text);
    if (!isTable(moves)) throw new Error('it is not an object');
    return [...asTable(moves)].map(([from, to]) => ({ from, to: asText(to) ?? '', origin: { file, text } }));
  } catch (error) {
    const hint = 'It maps old paths to new ones: { "old.md": "new/place.md" }.';
    reporterAt(file, report).error('file-unreadable', `This file cannot be read: ${reasonOf(error)}.`, hint);
    return [];
  }
}
