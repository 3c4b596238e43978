import type { core } from 'zod';
import { nearest } from '../diagnostics/suggest.ts';
import { remembered } from '../maps.ts';
import { type DataNode, isEmpty, type MappingNode, type ScalarNode } from './node.ts';
import type { Source } from './source.ts';
import { asBoolean, asNumber, asText, fold } from './spelling.ts';

type Schema = core.$ZodType;
type Definition = core.$ZodTypes['_zod']['def'];

/** A schema's definition, seen through the wrappers that do not change the shape of its input. */
export function definitionOf(schema: Schema): Definition {
  const { _zod: internals } = schema as core.$ZodTypes;
  const { def } = internals;
  if ('innerType' in internals) return definitionOf(internals.innerType);
  if ('innerType' in def) return definitionOf(def.innerType);
  return def.type === 'pipe' ? definitionOf(def.in) : def;
}

function allowedValues(def: Definition): readonly unknown[] | undefined {
  if (def.type === 'enum') return Object.values(def.entries);
  return def.type === 'literal' ? def.values : undefined;
}

function fitScalar(node: ScalarNode, def: Definition): unknown {
  if (def.type === 'string') return asText(node);
  if (def.type === 'number') return asNumber(node);
  if (def.type === 'boolean') return asBoolean(node);
  const allowed = allowedValues(def);
  const text = asText(node);
  if (!allowed || text === undefined) return undefined;
  if (allowed.includes(node.value)) return node.value;
  return allowed.find((value) => fold(String(value)) === fold(text));
}

type Tag = readonly [key: string, field: Definition];
const tagsByObject = new WeakMap<core.$ZodObjectDef, readonly Tag[]>();

/** The keys with fixed values, such as a `type`, that tell this option of a union from the rest. */
function tagsOf(def: core.$ZodObjectDef): readonly Tag[] {
  return remembered(tagsByObject, def, () =>
    Object.entries(def.shape)
      .filter(([, schema]) => schema._zod.optin !== 'optional')
      .map(([key, schema]): Tag => [key, definitionOf(schema)])
      .filter(([, field]) => allowedValues(field)),
  );
}

function isTaggedAs({ entries }: MappingNode, def: core.$ZodObjectDef): boolean {
  return tagsOf(def).every(([key, field]) => {
    const tag = (entries.get(key) ?? [...entries].find(([typed]) => fold(typed) === fold(key))?.[1])?.node;
    return tag?.kind === 'scalar' && fitScalar(tag, field) !== undefined;
  });
}

/** The option of a union that a node is written in. */
function optionFor(node: DataNode, def: core.$ZodUnionDef): Schema | undefined {
  const where = (test: (option: Definition) => boolean): Schema | undefined =>
    def.options.find((option) => test(definitionOf(option)));
  const ofType = (type: string): Schema | undefined => where((option) => option.type === type);
  if (node.kind === 'list') return ofType('array') ?? ofType('tuple');
  if (node.kind === 'mapping') {
    const tagged = where((option) => option.type === 'object' && isTaggedAs(node, option));
    return tagged ?? ofType('record') ?? ('discriminator' in def ? undefined : ofType('object'));
  }
  const isBare = node.bare !== undefined;
  return (
    (isBare && asBoolean(node) !== undefined ? ofType('boolean') : undefined) ??
    (isBare && asNumber(node) !== undefined ? ofType('number') : undefined) ??
    where((option) => allowedValues(option) !== undefined && fitScalar(node, option) !== undefined) ??
    ofType(typeof node.value) ??
    where((option) => fitScalar(node, option) !== undefined)
  );
}

/** The key of the schema that a typed key stands for. A slip is reported, then read as what was meant. */
function keyFor(
  typed: string,
  node: MappingNode,
  def: core.$ZodObjectDef,
  source: Source,
): string | undefined {
  if (Object.hasOwn(def.shape, typed)) return typed;
  const keys = Object.keys(def.shape);
  const respelled = keys.find((key) => fold(key) === fold(typed));
  if (respelled) return respelled;
  const rest = def.catchall && definitionOf(def.catchall).type;
  if (rest && rest !== 'never') return typed;
  const meant = nearest(typed, keys);
  const isFree = meant !== undefined && !node.entries.has(meant);
  if (!rest && !isFree) return typed;
  const hint = meant ? `Did you mean "${meant}"?` : `The keys here are: ${keys.join(', ')}.`;
  const offset = node.entries.get(typed)?.offset ?? node.offset;
  source.report('error', offset, 'data-unknown-key', `Unknown key "${typed}".`, hint);
  return isFree ? meant : undefined;
}

function fitObject(node: MappingNode, def: core.$ZodObjectDef, source: Source): MappingNode {
  const fitted: MappingNode = { ...node, entries: new Map() };
  for (const [typed, entry] of node.entries) {
    const key = keyFor(typed, node, def, source);
    if (key === undefined) continue;
    const field = Object.hasOwn(def.shape, key) ? def.shape[key] : undefined;
    if (field?._zod.optin === 'optional' && isEmpty(entry.node)) continue;
    const schema = field ?? def.catchall;
    source.addEntry(fitted, key, schema ? { ...entry, node: fit(entry.node, schema, source) } : entry);
  }
  return fitted;
}

/** Where a list is expected, `a, b` without quotes is two items, and anything else is the only one. */
function itemsOf(node: DataNode): DataNode[] {
  if (node.kind === 'list') return node.items;
  if (node.kind !== 'scalar' || !node.bare?.includes(',')) return [node];
  return Array.from(node.bare.matchAll(/[^,\s](?:[^,]*[^,\s])?/g), ({ 0: bare, index }) => ({
    kind: 'scalar',
    offset: node.offset + index,
    value: bare,
    bare,
  }));
}

/**
 * Reads a node as its schema expects it, where people have another way of typing the same thing:
 * a key's case, a number where text is meant or the reverse, `yes`, one item for a list, an empty
 * value for an absent one. Whatever does not fit is left for the schema to refuse.
 */
export function fit(node: DataNode, schema: Schema, source: Source): DataNode {
  const def = definitionOf(schema);
  if (isEmpty(node)) return node;
  if (def.type === 'union') {
    const option = optionFor(node, def);
    return option ? fit(node, option, source) : node;
  }
  if (def.type === 'array') {
    const items = itemsOf(node);
    return { kind: 'list', offset: node.offset, items: items.map((item) => fit(item, def.element, source)) };
  }
  if (node.kind === 'scalar') return { ...node, value: fitScalar(node, def) ?? node.value };
  if (node.kind === 'list') {
    if (def.type !== 'tuple') return node;
    const items = node.items.map((item, index) => {
      const itemSchema = def.items[index] ?? def.rest;
      return itemSchema ? fit(item, itemSchema, source) : item;
    });
    return { ...node, items };
  }
  if (def.type === 'object') return fitObject(node, def, source);
  if (def.type !== 'record') return node;
  const entries = Array.from(
    node.entries,
    ([key, entry]) => [key, { ...entry, node: fit(entry.node, def.valueType, source) }] as const,
  );
  return { ...node, entries: new Map(entries) };
}
