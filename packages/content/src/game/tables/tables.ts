import { FILE_START } from '../../diagnostics/diagnostic.ts';
import { remembered } from '../../maps.ts';
import type { Project } from '../../project/project.ts';
import type { Recorder } from '../../references/references.ts';
import type { Data } from '../../yaml/data.ts';
import { isRecord, mapScalars, type ScalarNode } from '../../yaml/node.ts';
import { nameBelow } from '../files.ts';
import type { StructureReader } from '../reader.ts';

/** A number that would not read back as it was typed, such as `+5`, `1.10` or `007`, stays text. */
function asTyped({ value, bare = '' }: ScalarNode): unknown {
  return typeof value === 'number' && /^[-+]?[\d.]+$/.test(bare) && String(value) !== bare ? bare : value;
}

const FORMULA_ERROR =
  /^(?:#(?:DIV\/0!|N\/A|(?:REF|VALUE|NUM|NULL|SPILL|ERROR|WERT|BEZUG)!|NAME\?)|Err:\d{3})$/;

function warnOfFailedFormulas({ items }: Data): void {
  for (const [, cell] of items.flatMap((row) => row.entries)) {
    if (cell.node.kind === 'scalar' && FORMULA_ERROR.test(String(cell.value)))
      cell.warn('failed-formula', `"${cell.value}" is a spreadsheet's error, and readers would see it.`);
  }
}

/** A path names a row by its ID, and so could reach only one of two. */
function warnOfSharedIds({ items }: Data): void {
  const lines = new Map<string, Data>();
  for (const id of items.map((row) => row.at('id')).filter(({ value }) => value !== undefined)) {
    const first = remembered(lines, String(id.value), () => id);
    if (first !== id) id.warn('duplicate-row', `The row on line ${first.place.line} has this ID too.`);
  }
}

/** `items/weapons.yaml` is the table `items.weapons`. */
export function readTables(
  files: readonly string[],
  project: Project,
  reader: StructureReader,
  recorder: Recorder | undefined,
): Map<string, unknown> {
  const tables = new Map<string, unknown>();
  for (const file of files) {
    const name = nameBelow(project.paths.tables, file).normalize().replaceAll('/', '.');
    const data = reader.data(file);
    if (tables.has(name)) {
      const message = `Another file is also the table "${name}".`;
      data?.error('duplicate-definition', message, 'Keep one of the two.');
    } else if (data) {
      tables.set(name, mapScalars(data.node, asTyped));
      warnOfSharedIds(data);
      warnOfFailedFormulas(data);
      recorder?.define({ kind: 'table', id: name }, { file, ...FILE_START });
    }
  }
  return tables;
}

export type Members = ReadonlyMap<string, unknown>;

const MOST_STEPS_IN_A_NAME = 16;
const NO_MEMBERS: Members = new Map();
const indexes = new WeakMap<object, Members>();

/** A list's item goes by its `id` where it has one, else by its position from 0. */
function nameOf(item: unknown, index: number): string {
  const id = isRecord(item) ? item.id : undefined;
  return typeof id === 'string' || typeof id === 'number' ? String(id) : String(index);
}

/** What a path can name inside a value. */
export function membersOf(value: unknown): Members {
  if (!Array.isArray(value) && !isRecord(value)) return NO_MEMBERS;
  return remembered(indexes, value, () => {
    if (!Array.isArray(value)) return new Map(Object.entries(value));
    return new Map(value.map((item, index) => [nameOf(item, index), item]));
  });
}

type Lookup =
  | { readonly found: true; readonly value: unknown }
  | { readonly found: false; readonly reached: string; readonly missing: string; readonly members: Members };

/** The member that the steps from `start` name. A name may itself hold dots, and the longest is taken. */
function memberAt(
  steps: readonly string[],
  start: number,
  members: Members,
): [end: number, value: unknown] | undefined {
  for (let end = Math.min(steps.length, start + MOST_STEPS_IN_A_NAME); end > start; end -= 1) {
    const name = steps.slice(start, end).join('.');
    if (members.has(name)) return [end, members.get(name)];
  }
  return undefined;
}

/** The table that a path starts in, or else the path's first step. */
export function tableOf(path: string, tables: Members): string {
  const steps = path.split('.');
  return steps.slice(0, memberAt(steps, 0, tables)?.[0] ?? 1).join('.');
}

function itemAt(step: string, list: unknown): unknown {
  return Array.isArray(list) && /^\d+$/.test(step) ? list[Number(step)] : undefined;
}

/** Follows a dotted path. */
export function lookUp(path: string, root: Members): Lookup {
  const steps = path.split('.');
  let value: unknown;
  for (let start = 0; start < steps.length; ) {
    const members = start === 0 ? root : membersOf(value);
    const step = steps[start] ?? '';
    const [end, next] = memberAt(steps, start, members) ?? [start + 1, itemAt(step, value)];
    if (next === undefined)
      return { found: false, reached: steps.slice(0, start).join('.'), missing: step, members };
    start = end;
    value = next;
  }
  return { found: true, value };
}

/** A value as a reader sees it. */
export function show(value: unknown): string {
  if (Array.isArray(value)) return value.map(show).join(', ');
  if (!isRecord(value)) return String(value ?? '');
  return Object.entries(value)
    .map(([key, item]) => `${key}: ${show(item)}`)
    .join(', ');
}
