import {
  type Alias,
  type ErrorCode,
  isAlias,
  isMap,
  isScalar,
  type ParsedNode,
  parseAllDocuments,
  type Scalar,
  type YAMLError,
  type YAMLMap,
} from 'yaml';
import { checkDepth, LIMITS, Unreadable } from './limits.ts';
import { type DataNode, isEmpty, type MappingNode, type ScalarNode } from './node.ts';
import type { Source } from './source.ts';

const QUOTE_BRACES = 'Put quotes around text that starts with "{{".';
const QUOTE_COLON = 'Put quotes around text that holds ": ", and line up the keys of one mapping.';
const HINTS: Partial<Record<ErrorCode, string>> = {
  TAB_AS_INDENT: 'Indent with spaces.',
  BLOCK_AS_IMPLICIT_KEY: QUOTE_COLON,
  MULTILINE_IMPLICIT_KEY: 'Put a space after each colon, and line up the keys of one mapping.',
  BAD_SCALAR_START: 'Put quotes around this text.',
};

/** `color: #f4d35e` is an empty value and a comment to YAML, and a colour to whoever typed it. */
const HEX_COLOR = /[ \t]*(#(?:[\da-f]{3,4}|[\da-f]{6}|[\da-f]{8}))[ \t]*(?:\n|$)/iy;

function unreadable(error: YAMLError, text: string): Unreadable {
  const [offset] = error.pos;
  if (error.code === 'RESOURCE_EXHAUSTION') checkDepth(Number.POSITIVE_INFINITY, offset);
  const line = text.slice(text.lastIndexOf('\n', offset) + 1, offset + 2);
  const hint = /[:-]\s+\{\{/.test(line) ? QUOTE_BRACES : HINTS[error.code];
  return new Unreadable('data-syntax', offset, `This is not valid YAML: ${error.message}.`, hint);
}

/** Builds nodes from one file's syntax tree. An alias is built again in full, against a budget. */
class Builder {
  readonly #source: Source;
  readonly #anchors = new Map<string, ParsedNode>();
  readonly #targets = new Map<Alias, ParsedNode>();
  #aliasDepth = 0;
  #aliasCharacters = 0;

  constructor(source: Source) {
    this.#source = source;
  }

  build(node: ParsedNode | null, depth: number, fallbackOffset: number): DataNode {
    if (!node) return { kind: 'scalar', offset: fallbackOffset, value: null };
    const [offset] = node.range;
    if (isAlias(node)) return this.#expand(node, depth);
    if (node.anchor && this.#aliasDepth === 0) this.#anchors.set(node.anchor, node);
    if (isScalar(node)) return this.#scalar(node);
    checkDepth(depth, offset);
    if (isMap(node)) return this.#mapping(node, depth);
    return { kind: 'list', offset, items: node.items.map((item) => this.build(item, depth + 1, offset)) };
  }

  #scalar({ value, source, type, range: [offset] }: Scalar.Parsed): ScalarNode {
    if (value !== null) return { kind: 'scalar', offset, value, bare: type === 'PLAIN' ? source : undefined };
    HEX_COLOR.lastIndex = offset;
    return { kind: 'scalar', offset, value: HEX_COLOR.exec(this.#source.text)?.[1] ?? null };
  }

  #mapping(node: YAMLMap.Parsed, depth: number): MappingNode {
    const mapping: MappingNode = { kind: 'mapping', offset: node.range[0], entries: new Map() };
    const merged: DataNode[] = [];
    for (const pair of node.items) {
      const key = this.build(pair.key, depth + 1, mapping.offset);
      if (key.kind !== 'scalar') {
        throw new Unreadable('data-syntax', mapping.offset, 'A key must be plain text.', QUOTE_BRACES);
      }
      const value = this.build(pair.value, depth + 1, key.offset);
      if (key.bare === '<<') merged.push(value);
      else this.#source.addEntry(mapping, key.bare ?? String(key.value), { offset: key.offset, node: value });
    }
    for (const base of merged.flatMap((value) => (value.kind === 'list' ? value.items : value))) {
      if (base.kind !== 'mapping')
        throw new Unreadable('data-syntax', base.offset, '"<<" merges only mappings.');
      for (const [key, entry] of base.entries) if (!mapping.entries.has(key)) mapping.entries.set(key, entry);
    }
    return mapping;
  }

  #expand(alias: Alias.Parsed, depth: number): DataNode {
    const [offset] = alias.range;
    const target = this.#targets.get(alias) ?? this.#anchors.get(alias.source);
    if (!target) {
      const message = `The alias "*${alias.source}" has no anchor before it.`;
      throw new Unreadable('data-syntax', offset, message, 'Put quotes around text that starts with "*".');
    }
    this.#targets.set(alias, target);
    this.#aliasCharacters += target.range[1] - target.range[0];
    if (this.#aliasCharacters > LIMITS.aliasCharacters) {
      const message = `The aliases in this file stand for more than ${LIMITS.aliasCharacters} characters.`;
      throw new Unreadable('data-limit', offset, message);
    }
    this.#aliasDepth += 1;
    const node = this.build(target, depth, offset);
    this.#aliasDepth -= 1;
    return node;
  }
}

/** Reads YAML 1.2, with merge keys. Empty documents are left out. */
export function readDocuments(source: Source): DataNode[] {
  // The library's own check for duplicate keys is quadratic.
  const options = { uniqueKeys: false, prettyErrors: false, schema: 'core', merge: false };
  const builder = new Builder(source);
  return parseAllDocuments(source.text, options)
    .map(({ errors: [error], contents }) => {
      if (error) throw unreadable(error, source.text);
      return builder.build(contents, 1, 0);
    })
    .filter((node) => !isEmpty(node));
}
