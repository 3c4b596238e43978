/** A value read from a file. `offset` is where it starts in the file's text. */
export type DataNode = ScalarNode | ListNode | MappingNode;

export interface ScalarNode {
  readonly kind: 'scalar';
  readonly offset: number;
  /** As YAML 1.2 or JSON reads it. */
  readonly value: unknown;
  /** As typed, where it had no quotes: `1.10` for the number 1.1. */
  readonly bare?: string;
}

export interface ListNode {
  readonly kind: 'list';
  readonly offset: number;
  readonly items: DataNode[];
}

export interface Entry {
  /** Of the key. */
  readonly offset: number;
  readonly node: DataNode;
}

export interface MappingNode {
  readonly kind: 'mapping';
  readonly offset: number;
  readonly entries: Map<string, Entry>;
}

export function isEmpty(node: DataNode): boolean {
  return node.kind === 'scalar' && (node.value === null || node.value === undefined);
}

export function plainValue(node: DataNode, spellKey?: (key: string) => string): unknown {
  if (node.kind === 'scalar') return node.value;
  if (node.kind === 'list') return node.items.map((item) => plainValue(item, spellKey));
  return Object.fromEntries(
    Array.from(node.entries, ([key, entry]) => [spellKey?.(key) ?? key, plainValue(entry.node, spellKey)]),
  );
}

/** Whether it is a mapping of data, as opposed to a list or an instance of some class. */
export function isRecord(value: unknown): value is Record<string, unknown> {
  if (typeof value !== 'object' || value === null) return false;
  const prototype = Object.getPrototypeOf(value);
  return prototype === null || prototype === Object.prototype;
}
