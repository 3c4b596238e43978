import { type Diagnostic, FILE_START, type Report } from '../diagnostics/diagnostic.ts';
import { reasonOf } from '../diagnostics/errors.ts';
import { rangeLocator } from '../diagnostics/position.ts';
import type { ProjectFiles } from '../files/files.ts';
import { readJson } from '../yaml/json.ts';
import { plainValue } from '../yaml/node.ts';
import { asTable, type Table } from './values.ts';

/** Settings that are one JSON object. A file that is missing or empty has none, and so has one that is reported. */
export function readJsonSettings(
  files: ProjectFiles,
  fault: Pick<Diagnostic, 'file' | 'severity' | 'hint'>,
  report: Report,
): { text: string; table: Table } {
  const none = { text: '', table: new Map() };
  function refuse(message: string, at = FILE_START): typeof none {
    report({ code: 'file-unreadable', ...fault, ...at, message });
    return none;
  }

  if (!files.exists(fault.file)) return none;
  let text: string;
  try {
    text = files.utf8(fault.file);
  } catch (error) {
    return refuse(`This file cannot be read: ${reasonOf(error)}.`);
  }
  const { documents, problems } = readJson(text);
  const [[root], [problem]] = [documents, problems];
  if (problem) return refuse(problem.message, rangeLocator(text)(problem.offset, problem.end));
  if (root && root.kind !== 'mapping') return refuse('This file must hold an object.');
  return { text, table: asTable(root && plainValue(root)) };
}
