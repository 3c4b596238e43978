import { distance } from 'fastest-levenshtein';
import type { core, z } from 'zod';
import { nearest } from '../diagnostics/suggest.ts';
import type { WorldKind } from '../project/config/world.ts';
import { asText, type Data, type DataNode, definitionOf, fold, isEmpty, validate } from '../yaml/index.ts';
import type { FilesByKind } from './folder.ts';
import { lastSegment, linkTarget } from './wikilinks.ts';

export interface Fields<Value> {
  readonly value: Value;
  /** Under the schema's own keys, to report further faults at. */
  readonly data: Data;
  /** Whether the value at a place was written as a wikilink. */
  isLink(at: Data): boolean;
}

/** The kind that the key at `path` refers to, if any. */
export function kindAt(
  path: readonly string[],
  references: WorldKind['references'] = {},
): string | undefined {
  const folded = path.map(fold);
  return Object.entries(references).find(([pattern]) => {
    const steps = pattern.split('.');
    return steps.length === path.length && steps.every((step, n) => step === '*' || fold(step) === folded[n]);
  })?.[1];
}

/** Turns references into IDs and strips other wikilinks, then checks the result against the kind's schema. */
export function readFields<Schema extends z.ZodObject>(
  input: Data,
  { schema, references }: WorldKind<Schema>,
  filesOf: FilesByKind,
): Fields<z.output<Schema>> | undefined {
  const linkOffsets = new Set<number>();

  function link(data: Data, path: readonly string[]): DataNode {
    const { node } = data;
    const typed = node.kind === 'scalar' ? asText(node) : undefined;
    if (typed !== undefined) return linkText(typed, data, path);
    if (node.kind === 'list') {
      const items = data.items.map((item) => link(item, path));
      return { ...node, items: kindAt(path, references) ? items.filter((item) => !isEmpty(item)) : items };
    }
    if (node.kind === 'scalar') return node;
    const entries = Array.from(
      node.entries,
      ([key, entry]) => [key, { ...entry, node: link(data.at(key), [...path, key]) }] as const,
    );
    return { ...node, entries: new Map(entries) };
  }

  function linkText(typed: string, data: Data, path: readonly string[]): DataNode {
    const { offset, end } = data.node;
    const target = linkTarget(typed);
    const kind = kindAt(path, references);
    if (target !== undefined) linkOffsets.add(offset);
    if (kind === undefined) {
      return target === undefined ? data.node : { kind: 'scalar', offset, end, value: lastSegment(target) };
    }
    if (target === undefined && typed.includes(',') && !filesOf(kind).find(typed)) {
      const names = typed.split(',').map((name) => linkText(name.trim(), data, path));
      return { kind: 'list', offset, end, items: names.filter((name) => !isEmpty(name)) };
    }
    // Obsidian leaves an empty text where a link was removed from a property.
    const value = typed === '' ? null : filesOf(kind).resolve(typed, path.at(-1) ?? '', data);
    return { kind: 'scalar', offset, end, value };
  }

  const linked = input.as(link(input, []));
  const isLink = (at: Data): boolean => linkOffsets.has(at.node.offset);
  warnOfNearMisses(linked, schema, isLink);
  const validated = validate(schema, linked);
  return validated && { ...validated, isLink };
}

/** Up to this length, two edits turn one ordinary word into another: `size` is no slip for `safe`. */
const SHORT = 7;

export function snakeCase(key: string): string {
  return key.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`);
}

function isSlip(typed: string, meant: string): boolean {
  const letters = (word: string): string => [...word].sort().join('');
  return distance(typed, meant) <= (meant.length <= SHORT ? 1 : 2) || letters(typed) === letters(meant);
}

/** The known key that an unknown one was meant to be. Both are folded. */
function meantBy(typed: string, isLink: boolean, known: string[], given: Set<string>): string | undefined {
  const near = nearest(typed, known);
  if (near !== undefined && isSlip(typed, near) && (isLink || !given.has(near))) return near;
  // A link under a known key that was written out in full: `exit_north`.
  return isLink ? known.findLast((key) => key.length > 4 && typed.startsWith(key)) : undefined;
}

/** A schema that keeps unknown keys cannot refuse a slip, so this reports the ones that look like it. */
function warnOfNearMisses(data: Data, schema: core.$ZodType, isLink: (at: Data) => boolean): void {
  const def = definitionOf(schema);
  if (def.type === 'array') for (const item of data.items) warnOfNearMisses(item, def.element, isLink);
  if (def.type === 'record')
    for (const [, item] of data.entries) warnOfNearMisses(item, def.valueType, isLink);
  if (def.type !== 'object') return;
  const keepsUnknownKeys = def.catchall !== undefined && definitionOf(def.catchall).type !== 'never';
  const known = new Map(Object.entries(def.shape).map((field) => [fold(field[0]), field]));
  const given = new Set(data.entries.flatMap(([key, item]) => (item.value === null ? [] : fold(key))));
  for (const [typed, item] of data.entries) {
    const field = known.get(fold(typed));
    if (field) warnOfNearMisses(item, field[1], isLink);
    if (field || !keepsUnknownKeys) continue;
    const [key] = known.get(meantBy(fold(typed), isLink(item), [...known.keys()], given) ?? '') ?? [];
    if (key === undefined) continue;
    const hint = `Did you mean "${/[a-z][A-Z]/.test(typed) ? key : snakeCase(key)}"?`;
    item.key.warn(
      'world-near-miss',
      `The key "${typed}" means nothing to Waylore, and is kept as data.`,
      hint,
    );
  }
}
