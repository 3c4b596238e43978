import type { z } from 'zod';
import { asText, type Data, type DataNode, fold, isEmpty, validate } from '../yaml/index.ts';
import type { Catalogs } from './catalog.ts';
import type { WorldKind } from './config.ts';
import { warnOfNearMisses } from './near-misses.ts';
import { lastSegment, linkTarget, unquotedLink } from './wikilinks.ts';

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
  catalogs: Catalogs,
): Fields<z.output<Schema>> | undefined {
  const linkOffsets = new Set<number>();

  function link(data: Data, path: readonly string[]): DataNode {
    const { node } = data;
    const typed = unquotedLink(node, data.source.text) ?? (node.kind === 'scalar' ? asText(node) : undefined);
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
    const { offset } = data.node;
    const target = linkTarget(typed);
    const kind = kindAt(path, references);
    if (target !== undefined) linkOffsets.add(offset);
    if (kind === undefined) {
      return target === undefined ? data.node : { kind: 'scalar', offset, value: lastSegment(target) };
    }
    if (target === undefined && typed.includes(',') && !catalogs(kind).find(typed)) {
      const names = typed.split(',').map((name) => linkText(name.trim(), data, path));
      return { kind: 'list', offset, items: names.filter((name) => !isEmpty(name)) };
    }
    // Obsidian leaves an empty text where a link was removed from a property.
    const value = typed === '' ? null : catalogs(kind).resolve(typed, path.at(-1) ?? '', data);
    return { kind: 'scalar', offset, value };
  }

  const linked = input.as(link(input, []));
  const isLink = (at: Data): boolean => linkOffsets.has(at.node.offset);
  warnOfNearMisses(linked, schema, isLink);
  const validated = validate(schema, linked);
  return validated && { ...validated, isLink };
}
