import { type Report, reporterAt } from '../diagnostics/diagnostic.ts';
import type { ProjectFiles } from '../files/files.ts';
import { readJsonSettings } from './json.ts';
import type { Move } from './project.ts';
import { asText } from './values.ts';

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
  const hint = 'It maps old paths to new ones: { "old.md": "new/place.md" }.';
  const { text, table } = readJsonSettings(files, { file, severity: 'error', hint }, report);
  return [...table].map(([from, to]) => ({ from, to: asText(to) ?? '', origin: { file, text } }));
}
