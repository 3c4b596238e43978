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
import { MappedText } from '../diagnostics/mapped-text.ts';
import { readFlat } from './flat.ts';
import { type DataNode, type Extent, isEmpty, type MappingNode, type ScalarNode, scalarAt } from './node.ts';
import {
  addPair,
  checkDepth,
  checkTokens,
  LIMITS,
  type Parsed,
  type Problem,
  pastLimit,
  withinLimits,
} from './parsed.ts';
import { findRepairs, HEX_COLOR, type Invalid } from './repairs.ts';

export interface YamlOptions {
  /** Where the text starts in its file, if it is only part of one. */
  readonly offset?: number;
  /**
   * Frontmatter holds words, so more is taken as typed: `[[hall]]` is a wikilink and no list in a list,
   * tabs may indent, and any value that is not valid YAML is text.
   */
  readonly frontmatter?: boolean;
  /**
   * For a file that another program owns, which must be read as that program reads it: nothing is repaired,
   * and of two equal keys the last stands. The function gives the meaning of a value that has a tag.
   */
  readonly foreign?: (tag: string, node: DataNode) => DataNode;
}

const QUOTE_BRACES = 'Put quotes around text that starts with "{{".';
const HINTS: Partial<Record<ErrorCode, string>> = {
  TAB_AS_INDENT: 'Indent with spaces.',
  BLOCK_AS_IMPLICIT_KEY: 'Put quotes around text that holds ": ", and line up the keys of one mapping.',
  MULTILINE_IMPLICIT_KEY: 'Put a space after each colon, and line up the keys of one mapping.',
  BAD_SCALAR_START: 'Put quotes around this text.',
};

/** Causes that the line itself shows better than the library's code for the error. */
const LINE_HINTS: readonly (readonly [RegExp, string])[] = [
  [/[:-] +\{\{/, QUOTE_BRACES],
  [/[:-]\u00A0/, 'This line has a no-break space where a plain one belongs.'],
  [/^```/, 'Remove the Markdown fence.'],
];

const ONE_WORD_COMMENT = /[ \t]*(#\w+)[ \t]*$/my;
/** Without quotes, YAML takes either for one collection inside another. */
const PLACEHOLDER = /\{\{[^{}\n]+\}\}/y;
const WIKILINK = /\[\[(?![\d .+-]+,[\d ,.+-]+\]\])[^[\]"\n]+\]\]/y;

/** An anchored node, with how long and how deep it is once the aliases inside it are written out. */
interface Anchor {
  readonly node: DataNode;
  readonly characters: number;
  readonly height: number;
}

/** Builds nodes from one text's syntax tree. An alias shares its anchor's node, and counts as all of it. */
class Builder {
  readonly problems: Problem[] = [];
  readonly #typed: string;
  readonly #mended: MappedText;
  readonly #base: number;
  readonly #isFrontmatter: boolean;
  readonly #foreign: YamlOptions['foreign'];
  readonly #anchors = new Map<string, Anchor>();
  #aliasCharacters = 0;
  #deepest = 0;
  #isBroken = false;

  constructor(typed: string, mended: MappedText, { offset = 0, frontmatter = false, foreign }: YamlOptions) {
    this.#typed = typed;
    this.#mended = mended;
    this.#base = offset;
    this.#isFrontmatter = frontmatter;
    this.#foreign = foreign;
  }

  document(contents: ParsedNode | null, error: YAMLError | undefined): DataNode {
    if (error) {
      const { text } = this.#mended;
      const [line = ''] = text.slice(text.lastIndexOf('\n', error.pos[0]) + 1).split('\n', 1);
      const hint = LINE_HINTS.find(([pattern]) => pattern.test(line))?.[1] ?? HINTS[error.code];
      this.#refuse(this.#extent(...error.pos), `This is not valid YAML: ${error.message}.`, hint);
    }
    return this.#build(contents, 1, this.#extent(0, 0));
  }

  /** Where part of the mended text was typed. What a repair put in stands where `words` are in what it replaced. */
  #extent(start: number, end: number, words?: unknown): Extent {
    const [from, to] = this.#mended.extent(start, end);
    const typed = words ? this.#typed.slice(from, to) : '';
    const at = typed && typed !== this.#mended.text.slice(start, end) ? typed.indexOf(String(words)) : -1;
    const offset = this.#base + from + Math.max(at, 0);
    return { offset, end: at < 0 ? this.#base + to : offset + String(words).length };
  }

  /** Only the first is kept: what follows a fault of syntax is mostly its echo. */
  #refuse({ offset, end }: Extent, message: string, hint?: string): void {
    if (!this.#isBroken) this.problems.push({ code: 'data-syntax', offset, end, message, hint });
    this.#isBroken = true;
  }

  #build(parsed: ParsedNode | null, depth: number, fallback: Extent): DataNode {
    if (!parsed) return scalarAt(fallback, null);
    if (!parsed.anchor) return this.#tagged(parsed, depth);
    const [aliased, deepest] = [this.#aliasCharacters, this.#deepest];
    this.#deepest = depth;
    const node = this.#tagged(parsed, depth);
    const characters = parsed.range[1] - parsed.range[0] + this.#aliasCharacters - aliased;
    this.#anchors.set(parsed.anchor, { node, characters, height: this.#deepest - depth });
    this.#deepest = Math.max(deepest, this.#deepest);
    return node;
  }

  #tagged(parsed: ParsedNode, depth: number): DataNode {
    const node = this.#node(parsed, depth);
    return parsed.tag && this.#foreign ? this.#foreign(parsed.tag, node) : node;
  }

  #node(parsed: ParsedNode, depth: number): DataNode {
    const { text } = this.#mended;
    const start = parsed.range[0];
    let end = parsed.range[1];
    while (end > start && text.charCodeAt(end - 1) <= 0x20) end -= 1;
    const extent = this.#extent(start, end, isScalar(parsed) && parsed.source);
    if (isAlias(parsed)) return this.#alias(parsed, extent, depth);
    if (parsed.tag?.startsWith('!') && !this.#foreign) {
      const hint = 'Put quotes around text that starts with "!". To negate a condition, use "not".';
      this.#refuse(extent, `The tag "${parsed.tag}" has no meaning here.`, hint);
    }
    if (isScalar(parsed)) return this.#scalar(parsed, extent);
    const words =
      this.#match(PLACEHOLDER, start) ?? (this.#isFrontmatter ? this.#match(WIKILINK, start) : null);
    if (words?.[0].length === end - start) return scalarAt(extent, words[0]);
    this.#reach(depth, extent);
    if (isMap(parsed)) return this.#mapping(parsed, extent, depth);
    return {
      kind: 'list',
      offset: extent.offset,
      end: extent.end,
      items: parsed.items.map((item) => this.#build(item, depth + 1, extent)),
    };
  }

  #match(pattern: RegExp, offset: number): RegExpExecArray | null {
    pattern.lastIndex = offset;
    return pattern.exec(this.#mended.text);
  }

  #reach(depth: number, { offset }: Extent): void {
    checkDepth(depth, offset);
    this.#deepest = Math.max(depth, this.#deepest);
  }

  #scalar({ value, source, type, range: [start] }: Scalar.Parsed, extent: Extent): ScalarNode {
    if (value !== null || source) return scalarAt(extent, value, type === 'PLAIN' ? source : undefined);
    const [whole = '', color = ''] = this.#match(ONE_WORD_COMMENT, start) ?? [];
    if (!HEX_COLOR.test(color) || this.#foreign) return scalarAt(extent, null);
    const offset = start + whole.indexOf('#');
    return scalarAt(this.#extent(offset, offset + color.length), color);
  }

  #mapping(node: YAMLMap.Parsed, extent: Extent, depth: number): MappingNode {
    const mapping: MappingNode = {
      kind: 'mapping',
      offset: extent.offset,
      end: extent.end,
      entries: new Map(),
    };
    const merged: DataNode[] = [];
    let previous: DataNode | undefined;
    for (const pair of node.items) {
      const key = this.#build(pair.key, depth + 1, extent);
      const value = this.#build(pair.value, depth + 1, key);
      if (node.flow && !pair.value && !this.#foreign) this.#refuseLoneKey(key, previous);
      previous = pair.value ? value : undefined;
      if (key.kind !== 'scalar') this.#refuse(extent, 'A key must be plain text.', QUOTE_BRACES);
      else if (key.bare === '<<') merged.push(value);
      else if (key.bare?.startsWith('\u00A0') && !this.#isFrontmatter)
        this.#refuse(key, 'This line is indented with no-break spaces.', 'Use plain ones.');
      else {
        const name = key.bare ?? String(key.value);
        const entry = { key: { offset: key.offset, end: key.end }, node: value };
        const duplicate = addPair(mapping, name, entry);
        if (this.#foreign) mapping.entries.set(name, entry);
        else if (duplicate && !this.#isBroken) this.problems.push(duplicate);
      }
    }
    for (const base of merged.flatMap((value) => (value.kind === 'list' ? value.items : value))) {
      if (base.kind !== 'mapping') this.#refuse(base, '"<<" merges only mappings.');
      else
        for (const [key, pair] of base.entries) if (!mapping.entries.has(key)) mapping.entries.set(key, pair);
    }
    return mapping;
  }

  /** In `{ gold: 1,500 }`, YAML reads the value 1, and a key 500 that has no value. `{ gold:5 }` is one key. */
  #refuseLoneKey(rest: DataNode, value: DataNode | undefined): void {
    const cramped = rest.kind === 'scalar' && /^[\p{L}_][\p{L}\p{N}_-]*:(?!\/)/u.exec(rest.bare ?? '')?.[0];
    if (cramped) this.#refuse(rest, `"${cramped}" needs a space after it.`);
    if (value?.kind !== 'scalar' || value.bare === undefined) return;
    const typed = this.#typed.slice(value.offset - this.#base, rest.end - this.#base);
    const hint = /^[-+]?[\d.]+,\d+$/.test(typed)
      ? 'Write a number without a comma, as 1500 or 2.5. Put quotes around text.'
      : 'Put quotes around text that holds a comma, and give each key a value.';
    this.#refuse(
      { offset: value.offset, end: rest.end },
      `Inside { }, the comma in "${typed}" ends the value.`,
      hint,
    );
  }

  #alias({ source: name }: Alias.Parsed, extent: Extent, depth: number): DataNode {
    const anchor = this.#anchors.get(name);
    if (!anchor) {
      const message = `The alias "*${name}" has no finished anchor before it.`;
      this.#refuse(extent, message, 'Put quotes around text that starts with "*".');
      return scalarAt(extent, null);
    }
    this.#reach(depth + anchor.height, extent);
    this.#aliasCharacters += anchor.characters;
    const limit = this.#isFrontmatter ? LIMITS.frontmatterCharacters : LIMITS.aliasCharacters;
    if (this.#aliasCharacters > limit)
      pastLimit(extent.offset, `The aliases here stand for more than ${limit} characters.`);
    return anchor.node;
  }
}

/** The library builds its whole syntax tree before anything can look at it, so limits are kept as it reads. */
function* syntaxOf(text: string, base: number): Generator<CST.Token> {
  const parser = new Parser();
  let tokens = 0;
  for (const token of new Lexer().lex(text)) {
    yield* parser.next(token);
    tokens += 1;
    checkTokens(tokens, base + parser.offset);
    // Its stack also holds the document and the scalar in hand.
    checkDepth(parser.stack.length - 2, base + parser.offset);
  }
  yield* parser.end();
}

function parse(yaml: string, options: YamlOptions, invalid: Invalid): Parsed {
  const { offset: base = 0, foreign } = options;
  const repairs = foreign ? [] : findRepairs(yaml, invalid);
  const tabs = Array.from(invalid === 'all' ? yaml.matchAll(/^\t+/gm) : [], ({ 0: { length }, index }) => ({
    offset: index,
    end: index + length,
    text: '  '.repeat(length),
  }));
  const changes = [...repairs, ...tabs].map(({ offset, end, text }) => ({ start: offset, end, text }));
  const mended = new MappedText(yaml).rewrite(changes);
  const builder = new Builder(yaml, mended, options);
  // The library's own check for duplicate keys is quadratic.
  const composer = new Composer({ uniqueKeys: false, schema: 'core', merge: false, resolveKnownTags: false });
  const documents = Array.from(composer.compose(syntaxOf(mended.text, base)), ({ contents, errors }) =>
    builder.document(contents, errors[0]),
  );
  return {
    documents: documents.filter((node) => !isEmpty(node)),
    problems: builder.problems,
    repairs: repairs.map((repair) => ({ ...repair, offset: base + repair.offset, end: base + repair.end })),
  };
}

/** Reads YAML 1.2 with merge keys, as it was meant where it cannot be read as typed. Nothing is thrown. */
export function readYaml(text: string, options: YamlOptions = {}): Parsed {
  const flat = text.length <= LIMITS.frontmatterCharacters && readFlat(text, options.offset ?? 0);
  if (flat) return { documents: [flat], problems: [], repairs: [] };
  // No offset moves.
  const yaml = text.replace(/^\uFEFF|\r(?!\n)/g, '\n');
  return withinLimits(() => {
    const parsed = parse(yaml, options, 'none');
    const isBroken = parsed.problems.some(({ code }) => code === 'data-syntax');
    return isBroken ? parse(yaml, options, options.frontmatter ? 'all' : 'clear') : parsed;
  });
}
