import {
  type Alias,
  Composer,
  type CST,
  type ErrorCode,
  isAlias,
  isMap,
  isScalar,
  Lexer,
  type ParsedNode,
  Parser,
  type Scalar,
  type YAMLError,
  type YAMLMap,
} from 'yaml';
import { checkDepth, checkTokens, LIMITS, Unreadable } from './limits.ts';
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

/** Causes that the line itself shows better than the library's code for the error. */
const LINE_HINTS: readonly (readonly [RegExp, string])[] = [
  [/[:-] +\{\{/, QUOTE_BRACES],
  [/[:-]\u00A0/, 'This line has a no-break space where a plain one belongs.'],
  [/^```/, 'Remove the Markdown fence.'],
];

/** `color: #f4d35e` is an empty value and a comment to YAML, and a colour to whoever typed it. */
const HEX_COLOR = /[ \t]*(#(?:[\da-f]{3,4}|[\da-f]{6}|[\da-f]{8}))[ \t]*(?:\n|$)/iy;

function unreadable(error: YAMLError, text: string): Unreadable {
  const [offset] = error.pos;
  const [line = ''] = text.slice(text.lastIndexOf('\n', offset) + 1).split('\n', 1);
  const hint = LINE_HINTS.find(([pattern]) => pattern.test(line))?.[1] ?? HINTS[error.code];
  return new Unreadable('data-syntax', offset, `This is not valid YAML: ${error.message}.`, hint);
}

/** An anchored node, with how long and how deep it is once the aliases inside it are written out. */
interface Anchor {
  readonly node: DataNode;
  readonly characters: number;
  readonly height: number;
}

/** Builds nodes from one file's syntax tree. An alias shares its anchor's node, and counts as all of it. */
class Builder {
  readonly #source: Source;
  readonly #anchors = new Map<string, Anchor>();
  #aliasCharacters = 0;
  #deepest = 0;

  constructor(source: Source) {
    this.#source = source;
  }

  build(parsed: ParsedNode | null, depth: number, fallbackOffset: number): DataNode {
    if (!parsed) return { kind: 'scalar', offset: fallbackOffset, value: null };
    if (!parsed.anchor) return this.#node(parsed, depth);
    const [aliased, deepest] = [this.#aliasCharacters, this.#deepest];
    this.#deepest = depth;
    const node = this.#node(parsed, depth);
    const characters = parsed.range[1] - parsed.range[0] + this.#aliasCharacters - aliased;
    this.#anchors.set(parsed.anchor, { node, characters, height: this.#deepest - depth });
    this.#deepest = Math.max(deepest, this.#deepest);
    return node;
  }

  #node(parsed: ParsedNode, depth: number): DataNode {
    const [offset] = parsed.range;
    if (isAlias(parsed)) return this.#alias(parsed, depth);
    if (parsed.tag?.startsWith('!')) {
      const hint = 'Put quotes around text that starts with "!". To negate a condition, use "not".';
      throw new Unreadable('data-syntax', offset, `The tag "${parsed.tag}" has no meaning here.`, hint);
    }
    if (isScalar(parsed)) return this.#scalar(parsed);
    this.#reach(depth, offset);
    if (isMap(parsed)) return this.#mapping(parsed, depth);
    return { kind: 'list', offset, items: parsed.items.map((item) => this.build(item, depth + 1, offset)) };
  }

  #reach(depth: number, offset: number): void {
    checkDepth(depth, offset);
    this.#deepest = Math.max(depth, this.#deepest);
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
      if (key.bare?.startsWith('\u00A0')) {
        throw new Unreadable(
          'data-syntax',
          key.offset,
          'This line is indented with no-break spaces.',
          'Use plain ones.',
        );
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

  #alias({ source: name, range: [offset] }: Alias.Parsed, depth: number): DataNode {
    const anchor = this.#anchors.get(name);
    if (!anchor) {
      const message = `The alias "*${name}" has no finished anchor before it.`;
      throw new Unreadable('data-syntax', offset, message, 'Put quotes around text that starts with "*".');
    }
    this.#reach(depth + anchor.height, offset);
    this.#aliasCharacters += anchor.characters;
    if (this.#aliasCharacters > LIMITS.aliasCharacters) {
      const message = `The aliases in this file stand for more than ${LIMITS.aliasCharacters} characters.`;
      throw new Unreadable('data-limit', offset, message);
    }
    return anchor.node;
  }
}

/** The library builds its whole syntax tree before anything can look at it, so limits are kept as it reads. */
function* syntaxOf(text: string): Generator<CST.Token> {
  const parser = new Parser();
  let tokens = 0;
  for (const token of new Lexer().lex(text)) {
    yield* parser.next(token);
    tokens += 1;
    checkTokens(tokens, parser.offset);
    // Its stack also holds the document and the scalar in hand.
    checkDepth(parser.stack.length - 2, parser.offset);
  }
  yield* parser.end();
}

/** Reads YAML 1.2, with merge keys. Empty documents are left out. */
export function readDocuments(source: Source): DataNode[] {
  // The library's own check for duplicate keys is quadratic.
  const options = { uniqueKeys: false, schema: 'core', merge: false, resolveKnownTags: false };
  const builder = new Builder(source);
  return [...new Composer(options).compose(syntaxOf(source.text))]
    .map(({ errors: [error], contents }) => {
      if (error) throw unreadable(error, source.text);
      return builder.build(contents, 1, 0);
    })
    .filter((node) => !isEmpty(node));
}
