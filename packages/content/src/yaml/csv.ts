import { CsvError, type Options, parse } from 'csv-parse/sync';
import { attempt } from '../files/files.ts';
import { type Extent, type MappingNode, type ScalarNode, scalarAt } from './node.ts';
import { addPair, checkTokens, type Parsed, type Problem, withinLimits } from './parsed.ts';

const DELIMITERS = [',', ';', '\t'];
/** Excel takes such a first line for the name of the delimiter. */
const DECLARATION = /^\uFEFF?"?sep=(.)"?[ \t]*(?=[\r\n])/i;
const OPTIONS: Options = {
  bom: true,
  trim: true,
  relax_quotes: true,
  relax_column_count: true,
  record_delimiter: ['\r\n', '\n', '\r'],
};

/** A cell's text is its `bare`. It is a number only if that reads back as typed, so `007` and `1,5` stay as they are. */
type Cell = ScalarNode & { readonly bare: string };

function cellAt(extent: Extent, typed: string): Cell {
  const bare = typed.replace(/\r\n?/g, '\n');
  const number = Number(bare);
  return { ...scalarAt(extent, Number.isFinite(number) && String(number) === bare ? number : bare), bare };
}

/** The one that parts the first row into the most columns. The next rows break a tie, as below a title. */
function delimiterOf(text: string): string {
  const scores = DELIMITERS.map((delimiter) => {
    const widths = (to: number): number[] =>
      attempt(() => parse(text, { ...OPTIONS, delimiter, skip_empty_lines: true, to }))?.map(
        ({ length }) => length,
      ) ?? [];
    const [first = 1] = widths(1);
    const [, ...others] = widths(5);
    const isEven = first > 1 && others.every((width) => width === first);
    return first + (isEven ? 0.5 : 0) - 0.25 / Math.max(1, ...others);
  });
  return DELIMITERS[scores.indexOf(Math.max(...scores))] ?? ',';
}

/** The rows that are not blank, with the place of each cell. */
function rowsOf(text: string, problems: Problem[]): Cell[][] {
  const [declaration = '', declared] = DECLARATION.exec(text) ?? [];
  const rows: Cell[][] = [];
  let [at, count] = [declaration.length, 0];
  const take = (record: string[]): undefined => {
    const cells = record.map((typed) => {
      // Only a cell's quotes are spelt otherwise in the file.
      const spelt =
        typed.includes('"') && !text.startsWith(typed, at + 1) ? typed.replaceAll('"', '""') : typed;
      const found = text.slice(at, at + spelt.length + 1024).indexOf(spelt);
      const offset = at + Math.max(found, 0);
      if (found >= 0) at = offset + spelt.length;
      return cellAt({ offset, end: Math.max(at, offset) }, typed);
    });
    count += cells.length;
    checkTokens(count, at);
    if (cells.some(({ bare }) => bare !== '')) rows.push(cells);
  };
  try {
    parse(text.slice(at), { ...OPTIONS, delimiter: declared ?? delimiterOf(text), on_record: take });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const offset = Math.max(at, text.indexOf('"', at + 1));
    const hint = 'Close each quote, and double a quote inside a quoted cell.';
    problems.push({ code: 'data-syntax', offset, end: offset + 1, message: 'This is not valid CSV.', hint });
  }
  return rows;
}

/**
 * Reads CSV as spreadsheets save it, with commas, semicolons or tabs, into a list of mappings. The first row names
 * the columns. An empty cell is left out. Nothing is thrown.
 */
export function readCsv(text: string): Parsed {
  return withinLimits(() => {
    const problems: Problem[] = [];
    const [header = [], ...rows] = rowsOf(text, problems);
    const names = header.map(({ bare }) => bare.normalize().replace(/^id$/i, 'id'));
    const columns: MappingNode = { kind: 'mapping', offset: 0, end: 0, entries: new Map() };
    header.forEach((key, index) => {
      const twice = names[index] && addPair(columns, names[index], { key, node: key });
      if (twice) problems.push(twice);
    });
    const items = rows.map((cells): MappingNode => {
      const filled = [...cells.entries()].filter(([, { bare }]) => bare !== '');
      const [, stray] = filled.find(([index]) => !names[index]) ?? [];
      if (stray && problems.length === 0) {
        const message = `"${stray.bare.slice(0, 40)}" is in a column that has no name.`;
        const hint =
          'The first row must name every column, and a cell that holds the delimiter needs quotes.';
        problems.push({ code: 'data-syntax', offset: stray.offset, end: stray.end, message, hint });
      }
      const entries = new Map(
        filled.map(([index, node]) => [names[index] ?? '', { key: header[index] ?? node, node }]),
      );
      return {
        kind: 'mapping',
        offset: filled[0]?.[1].offset ?? 0,
        end: filled.at(-1)?.[1].end ?? 0,
        entries,
      };
    });
    return { documents: [{ kind: 'list', offset: 0, end: text.length, items }], problems, repairs: [] };
  });
}
