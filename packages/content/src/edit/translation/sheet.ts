import { stampOf } from '../../translation/unit.ts';
import { readCsv } from '../../yaml/csv.ts';
import { asText, Data, type DataSource, fold } from '../../yaml/index.ts';
import type { ExportedRow, Returned } from './row.ts';

const COLUMNS = ['context', 'source', 'translation', 'status', 'previous', 'place', 'language', 'stamp'];
const NEEDED = ['context', 'source', 'translation'];
const STALE = 'stale';

/** A spreadsheet would run these as formulas, so they get an apostrophe, as does text that seems to have one. */
const FORMULA = /^'*[=+\-@\t\r]/;

/** With a byte order mark, by which Excel knows UTF-8. */
export function printCsv(rows: readonly ExportedRow[], locale: string): string {
  const cells = rows.map(({ context, source, translation, isStale, previous = '', place, stamp }) =>
    // A letter first keeps a stamp from being read as a number.
    [context, source, translation, isStale ? STALE : '', previous, place, locale, `s${stamp}`],
  );
  const print = (cell: string): string => `"${FORMULA.test(cell) ? "'" : ''}${cell.replaceAll('"', '""')}"`;
  return `\uFEFF${[COLUMNS, ...cells].map((row) => `${row.map(print).join(',')}\r\n`).join('')}`;
}

export function readSheet(source: DataSource): Returned {
  const { documents, problems } = readCsv(source.text);
  for (const problem of problems) source.reportProblem(problem);
  const items = problems.length === 0 && documents[0] ? new Data(documents[0], source).items : [];
  const header = fold(source.text.split(/[\r\n]+/, 5).join());
  const lacking = NEEDED.find((name) => !header.includes(name));
  if (lacking && problems.length === 0) {
    source
      .at(0)
      .error(
        'translation-file',
        `There is no column "${lacking}".`,
        'Keep the first row as it was exported.',
      );
    return { locale: undefined, rows: [] };
  }
  const locales = new Set<string>();
  const rows = items.map((item) => {
    const cells = new Map(item.entries.map(([name, data]) => [fold(name), data]));
    const cell = (name: string): string => {
      const node = cells.get(name)?.node;
      const text = (node?.kind === 'scalar' && asText(node)) || '';
      return text.startsWith("'") && FORMULA.test(text) ? text.slice(1) : text;
    };
    const [translation, status, language] = [cell('translation'), fold(cell('status')), cell('language')];
    const stamp = cell('stamp').slice(1).toLowerCase() || undefined;
    const at = cells.get('translation') ?? item;
    if (language && locales.add(fold(language)).size > 1)
      at.error('translation-file', `This row is in "${language}", and one above it is not.`);
    if (language && locales.size > 1) locales.delete(fold(language));
    // A translation that was reworded has had its look, whatever the status still says.
    const isStale = status === STALE && (stamp === undefined || stamp === stampOf(translation));
    return { context: cell('context'), source: cell('source'), translation, isStale, stamp, at };
  });
  return { locale: [...locales][0], rows };
}
