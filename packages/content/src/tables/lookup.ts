import { isRecord } from '../data/index.ts';

export type Members = ReadonlyMap<string, unknown>;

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
  const members =
    indexes.get(value) ??
    new Map(
      Array.isArray(value) ? value.map((item, index) => [nameOf(item, index), item]) : Object.entries(value),
    );
  indexes.set(value, members);
  return members;
}

export type Lookup =
  | { readonly found: true; readonly value: unknown }
  | { readonly found: false; readonly reached: string; readonly missing: string; readonly members: Members };

/** Follows a dotted path. A name may itself hold dots, and the shortest that fits is taken. */
export function lookUp(path: string, root: Members): Lookup {
  const steps = path.split('.');
  let members = root;
  let value: unknown;
  let start = 0;
  for (let end = 1; end <= steps.length; end += 1) {
    const name = steps.slice(start, end).join('.');
    const byPosition = Array.isArray(value) && /^\d+$/.test(name) ? value[Number(name)] : undefined;
    const next: unknown = members.has(name) ? members.get(name) : byPosition;
    if (next === undefined) continue;
    [value, members, start] = [next, membersOf(next), end];
  }
  if (start === steps.length) return { found: true, value };
  return { found: false, reached: steps.slice(0, start).join('.'), missing: steps[start] ?? '', members };
}

/** A value as a reader sees it. */
export function show(value: unknown): string {
  if (Array.isArray(value)) return value.map(show).join(', ');
  if (!isRecord(value)) return String(value ?? '');
  return Object.entries(value)
    .map(([key, item]) => `${key}: ${show(item)}`)
    .join(', ');
}
