import type { Attributes, TreeElement, TreeNode } from '@waylore/runtime';
import { type Reporter, reporterAt } from '../../diagnostics/diagnostic.ts';
import { suggestOrList } from '../../diagnostics/suggest.ts';
import type { Placeholder } from '../../markdown/page.ts';
import type { Project } from '../../project/project.ts';
import type { PageValues, ValueContext } from '../../wiki/publish/values.ts';
import { isRecord } from '../../yaml/node.ts';
import { flagChecker } from '../flags.ts';
import type { Structure } from '../structure.ts';
import { lookUp, type Members, membersOf, show } from './tables.ts';
import {
  dataAt,
  fixValues,
  inlineNode,
  isPlain,
  parseReference,
  splitValues,
  type Values,
  warnOfSlips,
} from './values.ts';

/** What a value of a page is filled from, and where its faults go. */
interface Filling {
  readonly values: Values;
  readonly label: Labeller;
  readonly at: Reporter;
}

export function pageValues(project: Project, structure: Structure): PageValues {
  const { tables, strings } = structure;
  const values = { project, tables, onFlag: structure.isWhole ? flagChecker(project, structure) : () => {} };
  const filling = ({ place, locale, report }: ValueContext): Filling => ({
    values,
    label: labeller(strings.get(locale)),
    at: reporterAt(place, report),
  });
  return {
    placeholder: (placeholder, context) => placeholderNodes(placeholder, filling(context)),
    infobox: (value, context) => infoboxNode(value, filling(context)),
    text: (text, context) => fixValues(text, values, filling(context).at),
  };
}

function placeholderNodes(placeholder: Placeholder, filling: Filling): TreeNode[] {
  const { values, at } = filling;
  const reference = parseReference(placeholder.text);
  const result =
    placeholder.block && reference.kind === 'data' ? lookUp(reference.name, values.tables) : undefined;
  if (!result?.found || isPlain(result.value)) return [inlineNode(reference, values, at)];
  const rows = rowsOf(result.value);
  return [
    rows ? table(rows, reference.option, filling) : rowInfobox(result.value, reference.option, filling),
  ];
}

function infoboxNode(value: unknown, filling: Filling): TreeElement | undefined {
  const { values, label, at } = filling;
  if (value === null || value === undefined) return undefined;
  if (isRecord(value)) {
    warnOfSlips(show(value), at);
    const content = (text: unknown): TreeNode[] =>
      splitValues(show(text), (reference) => inlineNode(reference, values, at)).filter((node) => node !== '');
    return infobox(Object.entries(value).map(([key, text]) => [label(key), content(text)]));
  }
  if (typeof value === 'string') {
    const { name, option } = parseReference(
      value.replace(/^(?:\{\{\s*)?(?:data\.)?/, 'data.').replace(/\}\}$/, ''),
    );
    const row = dataAt(name, values, at);
    if (row === undefined) return undefined;
    if (isRecord(row)) return rowInfobox(row, option, filling);
  }
  const message = '"infobox" must be a mapping, or the path of one row of a data table.';
  at.error('invalid-infobox', message, 'For example: infobox: data.items.lantern');
  return undefined;
}

type Field = readonly [label: string, content: readonly TreeNode[]];

/** Gives a column its heading. */
type Labeller = (column: string) => string;

/** `attack_speed` and `attackSpeed` are both headed "Attack speed", unless the string `fields.…` exists. */
function labeller(strings: ReadonlyMap<string, string> | undefined): Labeller {
  return (column) =>
    strings?.get(`fields.${column}`) ??
    column
      .replace(/^id$/, 'ID')
      .replace(/(?<=\p{Ll})\p{Lu}(?=\p{Ll})/gu, (letter) => ` ${letter.toLowerCase()}`)
      .replace(/[_.]+/g, ' ')
      .replace(/^\p{Ll}/u, (letter) => letter.toUpperCase());
}

function infobox(fields: readonly Field[]): TreeElement {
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
function rowInfobox(value: unknown, picked: string | undefined, { label, at }: Filling): TreeElement {
  const row = membersOf(value);
  const fields = columnsOf([row], picked, at).map((column) => [column, show(cellOf(row, column))] as const);
  return infobox(fields.filter(([, text]) => text !== '').map(([column, text]) => [label(column), [text]]));
}

/** The rows of a list or mapping that holds only rows. A mapping's key is its row's `id`. */
function rowsOf(value: unknown): Members[] | undefined {
  const items = Array.isArray(value) ? value : [...membersOf(value).values()];
  if (items.length === 0 || !items.every(isRecord)) return undefined;
  if (Array.isArray(value)) return value.map(membersOf);
  return Array.from(membersOf(value), ([id, row]) => new Map([['id', id], ...membersOf(row)]));
}

function table(rows: readonly Members[], picked: string | undefined, { label, at }: Filling): TreeElement {
  const columns = columnsOf(rows, picked, at).map((name) => {
    const cells = rows.map((row) => cellOf(row, name));
    const isNumeric = cells.every(
      (cell) => typeof (cell ?? 0) === 'number' || /^[-+]?\d[\d.,]*$/.test(String(cell)),
    );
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
