import type { core, ZodType } from 'zod';
import { nearest } from '../diagnostics/suggest.ts';
import { remembered } from '../maps.ts';
import type { DataSource } from './data.ts';
import { type DataNode, isEmpty, type MappingNode, type ScalarNode, scalarAt } from './node.ts';
import { addPair } from './parsed.ts';
import { asBoolean, asNumber, asText, fold } from './spelling.ts';

type Schema = core.$ZodType;

/** The kinds of schema whose parts matter here, and then all the others. */
type Definition = Shaped | { readonly type: Exclude<core.$ZodTypeDef['type'], Shaped['type']> };
type Shaped =
  | core.$ZodObjectDef
  | core.$ZodRecordDef
  | core.$ZodArrayDef
  | core.$ZodTupleDef
  | core.$ZodUnionDef
  | core.$ZodEnumDef
  | core.$ZodLiteralDef<core.util.Literal>
  | core.$ZodPipeDef
  | core.$ZodLazyDef;

const layersBySchema = new WeakMap<Schema, readonly [Definition, ...Definition[]]>();

/** A schema's own definition last, after those that it wraps without changing the shape of its input. */
function layersOf(schema: Schema): readonly [Definition, ...Definition[]] {
  return remembered(layersBySchema, schema, () => {
    const def = (schema as ZodType).def as Definition & { innerType?: Schema };
    const inner = def.type === 'lazy' ? def.getter() : def.type === 'pipe' ? def.in : def.innerType;
    return inner ? [...layersOf(inner), def] : [def];
  });
}

/** What a schema takes, seen through `optional`, `lazy` and the like. */
export function definitionOf(schema: Schema): Definition {
  return (layersBySchema.get(schema) ?? layersOf(schema))[0];
}

/** Whether a key with this schema may be left out. */
function isOptional(schema: Schema): boolean {
  const decider = layersOf(schema).findLast(
    ({ type }) => !['nullable', 'readonly', 'lazy', 'pipe'].includes(type),
  );
  if (decider?.type === 'union') return decider.options.some(isOptional);
  return ['optional', 'default', 'prefault', 'catch', 'transform'].includes(decider?.type ?? '');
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
      .filter(([, schema]) => !isOptional(schema))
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
  source: DataSource,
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
  source.report(
    'error',
    node.entries.get(typed)?.key ?? node,
    'data-unknown-key',
    `Unknown key "${typed}".`,
    hint,
  );
  return isFree ? meant : undefined;
}

function fitObject(node: MappingNode, def: core.$ZodObjectDef, source: DataSource): MappingNode {
  const { shape } = def;
  const fitted: MappingNode = { kind: 'mapping', offset: node.offset, end: node.end, entries: new Map() };
  for (const [typed, entry] of node.entries) {
    const key = keyFor(typed, node, def, source);
    if (key === undefined) continue;
    const field = Object.hasOwn(shape, key) ? shape[key] : undefined;
    if (field && isEmpty(entry.node) && isOptional(field)) continue;
    const schema = field ?? def.catchall;
    const value = schema ? fit(entry.node, schema, source) : entry.node;
    const duplicate = addPair(fitted, key, value === entry.node ? entry : { key: entry.key, node: value });
    if (duplicate) source.reportProblem(duplicate);
  }
  return fitted;
}

/** Where a list is expected, `a, b` without quotes is two items, and anything else is the only one. */
function itemsOf(node: DataNode): DataNode[] {
  if (node.kind === 'list') return node.items;
  if (node.kind !== 'scalar' || !node.bare?.includes(',')) return [node];
  return Array.from(node.bare.matchAll(/[^,\s](?:[^,]*[^,\s])?/g), ({ 0: bare, index }) =>
    scalarAt({ offset: node.offset + index, end: node.offset + index + bare.length }, bare, bare),
  );
}

/**
 * Reads a node as its schema expects it, where people have another way of typing the same thing:
 * a key's case, a number where text is meant or the reverse, `yes`, one item for a list, an empty
 * value for an absent one. Whatever does not fit is left for the schema to refuse.
 */
export function fit(node: DataNode, schema: Schema, source: DataSource): DataNode {
  const def = definitionOf(schema);
  if (isEmpty(node)) return node;
  if (def.type === 'union') {
    const option = optionFor(node, def);
    return option ? fit(node, option, source) : node;
  }
  if (def.type === 'array') {
    const items = itemsOf(node);
    return {
      kind: 'list',
      offset: node.offset,
      end: node.end,
      items: items.map((item) => fit(item, def.element, source)),
    };
  }
  if (node.kind === 'scalar') {
    const value = fitScalar(node, def) ?? node.value;
    return value === node.value ? node : scalarAt(node, value, node.bare);
  }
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
