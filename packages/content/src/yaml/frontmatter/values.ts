import { isAlias, isMap, isNode, isScalar, isSeq, type Node, type YAMLMap } from 'yaml';
import { LIMITS } from '../../markdown/limits.ts';

/** Why YAML cannot be read, at an offset in it. */
export class YamlError extends Error {
  readonly offset: number;

  constructor(message: string, offset: number) {
    super(message);
    this.offset = offset;
  }
}

/** A wikilink or a placeholder with no quotes, which YAML takes for one collection inside another. */
const UNQUOTED = /^(?:\[\[[^[\]"\n]+\]\]|\{\{[^{}\n]+\}\})$/;

export function offsetOf(node: unknown): number {
  return (isNode(node) && node.range?.[0]) || 0;
}

/** A key as typed, so that `true` and `010` stay what they are. */
export function keyText(key: unknown): string {
  return isScalar(key) ? (key.source ?? String(key.value)) : String(key ?? '');
}

/** The plain data of a parsed mapping. With `typed`, a scalar is what YAML makes of it, else its text. */
export function toData(root: YAMLMap, yaml: string, typed: boolean): Record<string, unknown> {
  const anchors = new Map<string, Node>();
  let count = 0;

  function mapping(node: YAMLMap, depth: number): Record<string, unknown> {
    const entries = new Map<string, unknown>();
    for (const { key, value } of node.items) {
      const name = keyText(key);
      if (entries.has(name)) throw new YamlError(`The key "${name}" is given twice.`, offsetOf(key));
      entries.set(name, convert(value, depth + 1));
    }
    return Object.fromEntries(entries);
  }

  function convert(node: unknown, depth: number): unknown {
    if (!isNode(node)) return null;
    if (depth > LIMITS.nesting)
      throw new YamlError(`It is nested more than ${LIMITS.nesting} levels deep.`, offsetOf(node));
    if (++count > LIMITS.yamlValues) {
      throw new YamlError(`With its aliases it has more than ${LIMITS.yamlValues} values.`, offsetOf(node));
    }
    if (isAlias(node)) {
      const target = anchors.get(node.source);
      if (!target)
        throw new YamlError(
          `The alias "*${node.source}" has no anchor. Quote it if it is text.`,
          offsetOf(node),
        );
      return convert(target, depth);
    }
    if (node.anchor) anchors.set(node.anchor, node);
    if (isScalar(node)) {
      if (node.type === 'PLAIN' && node.source === '') return null;
      return typed ? node.value : (node.source ?? '');
    }
    const source = node.flow ? yaml.slice(node.range?.[0], node.range?.[1]) : '';
    if (UNQUOTED.test(source)) return source;
    if (isMap(node)) return mapping(node, depth);
    return isSeq(node) ? node.items.map((item) => convert(item, depth + 1)) : null;
  }

  return mapping(root, 0);
}
