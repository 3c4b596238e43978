import type { Attributes, TreeElement, TreeNode } from '@waylore/runtime';
import type { Reporter } from '../../diagnostics/diagnostic.ts';
import { suggestOrList } from '../../diagnostics/suggest.ts';
import { isRecord } from '../../yaml/node.ts';
import { lookUp, type Members, membersOf, show } from './tables.ts';

export type Field = readonly [label: string, content: readonly TreeNode[]];

/** Gives a column its heading. */
export type Labeller = (column: string) => string;

/** `attack_speed` and `attackSpeed` are both headed "Attack speed", unless the string `fields.…` exists. */
export function labeller(strings: ReadonlyMap<string, string> | undefined): Labeller {
  return (column) =>
    strings?.get(`fields.${column}`) ??
    column
      .replace(/^id$/, 'ID')
      .replace(/(?<=\p{Ll})\p{Lu}(?=\p{Ll})/gu, (letter) => ` ${letter.toLowerCase()}`)
      .replace(/[_.]+/g, ' ')
      .replace(/^\p{Ll}/u, (letter) => letter.toUpperCase());
}

export function infobox(fields: readonly Field[]): TreeElement {
  const rows = fields.flatMap(([label, content]): TreeElement[] => [
    ['dt', {}, label],
    ['dd', {}, ...content],
  ]);
  return ['aside', { class: 'infobox' }, ['dl', {}, ...rows]];
}

function cellOf(row: Members, column: string): unknown {
  const result = lookUp(column, row);
  return result.found ? result.value : undefined;
}

/** The picked columns, or every column that some row has. A row that has a name does not show its ID. */
function columnsOf(rows: readonly Members[], picked: string | undefined, at: Reporter): string[] {
  const all = new Set(rows.flatMap((row) => [...row.keys()]));
  if (picked === undefined) {
    if (rows.every((row) => row.has('name') || row.has('title'))) all.delete('id');
    return [...all];
  }
  const columns = picked
    .split(',')
    .map((column) => column.trim())
    .filter(Boolean);
  for (const column of columns) {
    if (rows.some((row) => cellOf(row, column) !== undefined)) continue;
    at.error('unknown-data', `No row has the column "${column}".`, suggestOrList(column, all));
  }
  return columns;
}

/** One row, with a line for each field that has a value. */
export function rowInfobox(
  value: unknown,
  picked: string | undefined,
  label: Labeller,
  at: Reporter,
): TreeElement {
  const row = membersOf(value);
  const fields = columnsOf([row], picked, at).map((column) => [column, show(cellOf(row, column))] as const);
  return infobox(fields.filter(([, text]) => text !== '').map(([column, text]) => [label(column), [text]]));
}

/** The rows of a list or mapping that holds only rows. A mapping's key is its row's `id`. */
export function rowsOf(value: unknown): Members[] | undefined {
  const items = Array.isArray(value) ? value : [...membersOf(value).values()];
  if (items.length === 0 || !items.every(isRecord)) return undefined;
  if (Array.isArray(value)) return value.map(membersOf);
  return Array.from(membersOf(value), ([id, row]) => new Map([['id', id], ...membersOf(row)]));
}

export function table(
  rows: readonly Members[],
  picked: string | undefined,
  label: Labeller,
  at: Reporter,
): TreeElement {
  const columns = columnsOf(rows, picked, at).map((name) => {
    const cells = rows.map((row) => cellOf(row, name));
    const isNumeric = cells.every((cell) => typeof (cell ?? 0) === 'number');
    const attributes: Attributes = isNumeric ? { align: 'right' } : {};
    return { name, cells, attributes };
  });
  const heads = columns.map(
    ({ name, attributes }): TreeElement => ['th', { scope: 'col', ...attributes }, label(name)],
  );
  const body = rows.map((_, index): TreeElement => {
    const cells = columns.map(({ cells, attributes }): TreeElement => ['td', attributes, show(cells[index])]);
    return ['tr', {}, ...cells];
  });
  return ['table', { class: 'data-table' }, ['thead', {}, ['tr', {}, ...heads]], ['tbody', {}, ...body]];
}
