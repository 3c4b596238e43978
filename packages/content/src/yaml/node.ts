/** A stretch of a file's text as it was saved: from `offset` up to `end`, with a BOM and line ends counted. */
export interface Extent {
  readonly offset: number;
  readonly end: number;
}

/** A value read from a file. An alias is its anchor's node, and so stands where the anchor does. */
export type DataNode = ScalarNode | ListNode | MappingNode;

export interface ScalarNode extends Extent {
  readonly kind: 'scalar';
  /** As YAML 1.2 or JSON reads it. */
  readonly value: unknown;
  /** As typed, where it had no quotes: `1.10` for the number 1.1. */
  readonly bare?: string;
}

export interface ListNode extends Extent {
  readonly kind: 'list';
  readonly items: DataNode[];
}

export interface MappingNode extends Extent {
  readonly kind: 'mapping';
  readonly entries: Map<string, Pair>;
}

export interface Pair {
  readonly key: Extent;
  readonly node: DataNode;
}

export function scalarAt({ offset, end }: Extent, value?: unknown, bare?: string): ScalarNode {
  return { kind: 'scalar', offset, end, value, bare };
}

export function isEmpty(node: DataNode): boolean {
  return node.kind === 'scalar' && (node.value === null || node.value === undefined);
}

export function plainValue(node: DataNode, spellKey?: (key: string) => string): unknown {
  if (node.kind === 'scalar') return node.value;
  if (node.kind === 'list') return node.items.map((item) => plainValue(item, spellKey));
  const value: Record<string, unknown> = {};
  for (const [typed, pair] of node.entries) {
    const key = spellKey?.(typed) ?? typed;
    // Assigning to `__proto__` would set the prototype, unless the object has that key of its own.
    if (key === '__proto__')
      Object.defineProperty(value, key, { enumerable: true, writable: true, configurable: true });
    value[key] = plainValue(pair.node, spellKey);
  }
  return value;
}

/** A node's value, with each scalar as `read` gives it. */
export function mapScalars(node: DataNode, read: (scalar: ScalarNode) => unknown): unknown {
  if (node.kind === 'scalar') return read(node);
  if (node.kind === 'list') return node.items.map((item) => mapScalars(item, read));
  return Object.fromEntries(Array.from(node.entries, ([key, pair]) => [key, mapScalars(pair.node, read)]));
}

/** The keys and indexes that lead to the innermost key or value which an offset is in, or touches. */
export function pathAt(node: DataNode, offset: number): (string | number)[] {
  const holds = (extent: Extent): boolean => extent.offset <= offset && offset <= extent.end;
  if (node.kind === 'list') {
    const item = node.items.find(holds);
    return item ? [node.items.indexOf(item), ...pathAt(item, offset)] : [];
  }
  for (const [name, { key, node: value }] of node.kind === 'mapping' ? node.entries : []) {
    if (holds({ offset: key.offset, end: Math.max(key.end, value.end) }))
      return [name, ...pathAt(value, offset)];
  }
  return [];
}

/** Whether it is a mapping of data, as opposed to a list or an instance of some class. */
export function isRecord(value: unknown): value is Record<string, unknown> {
  if (typeof value !== 'object' || value === null) return false;
  const prototype = Object.getPrototypeOf(value);
  return prototype === null || prototype === Object.prototype;
}
