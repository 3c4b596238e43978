import { basename, dirname } from 'node:path';
import type { Report } from '../../diagnostics/diagnostic.ts';
import { reasonOf, UsageError } from '../../diagnostics/errors.ts';
import { ProjectFiles } from '../../files/files.ts';
import { DataSource } from '../../yaml/index.ts';
import { readPo } from './po.ts';
import type { Returned } from './row.ts';
import { readSheet } from './sheet.ts';

export function formatOf(file: string): 'po' | 'csv' {
  if (/\.pot?$/i.test(file)) return 'po';
  if (/\.[ct]sv$/i.test(file)) return 'csv';
  throw new UsageError(`${file} is neither a .po nor a .csv file.`);
}

/** Reads a translator's file. `shown` is its name in diagnostics. */
export function readReturned(path: string, shown: string, report: Report): Returned {
  const read = formatOf(path) === 'po' ? readPo : readSheet;
  const files = new ProjectFiles(dirname(path));
  if (!files.exists(basename(path))) throw new UsageError(`There is no file ${path}.`);
  let text: string;
  try {
    text = files.utf8(basename(path));
  } catch (error) {
    const lossy = files.text(basename(path));
    const at = new DataSource(lossy, shown, report).at(Math.max(0, lossy.indexOf('\uFFFD')));
    at.error(
      'translation-file',
      `This file cannot be read: ${reasonOf(error)}.`,
      'In Excel, save it as "CSV UTF-8".',
    );
    return { locale: undefined, rows: [] };
  }
  return read(new DataSource(text, shown, report));
}
