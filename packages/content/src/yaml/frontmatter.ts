import matter from 'gray-matter';
import type { Fault, Range } from '../diagnostics/diagnostic.ts';
import { rangeLocator } from '../diagnostics/position.ts';
import { mayHoldComment, UNCLOSED, uncommented, uncommentedText } from './comments.ts';
import { type DataNode, type Extent, type MappingNode, mapScalars, plainValue } from './node.ts';
import { LIMITS, type Parsed, repairFault } from './parsed.ts';
import { readYaml } from './yaml.ts';

export interface Frontmatter {
  /** Keys as typed. An empty value is `null`, and `[[hall]]` without quotes is that text. */
  readonly data: Readonly<Record<string, unknown>>;
  /** Where each top-level key stands. */
  readonly keys: Readonly<Record<string, Range>>;
  /** Every value with its offsets in the file. Absent where there is no YAML, or it cannot be read. */
  readonly root?: MappingNode;
  /** The offset in the text, as saved, of the line after the frontmatter. */
  readonly bodyStart: number;
  readonly faults: readonly Fault[];
}

export interface FrontmatterOptions {
  /** Gives numbers, booleans and `null` as YAML 1.2 reads them, rather than every scalar as its text. */
  readonly typed?: boolean;
}

const OPENING = /(---|\+\+\+)([a-z]*)[ \t]*(?:\r\n?|\n|$)/iy;
/** Blank lines and comments, which may stand above the frontmatter. */
const LEAD = /(?:\s+|%%[\s\S]*?%%|<!--[\s\S]*?-->)*/y;
const KEY_LINE = /(?:#.*\r?\n)*["']?[\p{L}_][\p{L}\p{N}_.-]*["']?[ \t]*:(?:\s|$)/uy;
const REST_OF_LINE = /.*(?:\r\n?|\n)?/y;
/** With one of these keys, frontmatter that is not read would lose a page's ID or publish it. */
const VITAL_KEY =
  /^[ \t]*["']?(?:id|draft|publish)["']?[ \t]*[:=]|[{,]\s*["']?(?:id|draft|publish)["']?\s*:/im;
const ANY_KEY = /^[\w-]+[ \t]*:/m;

function matchAt(pattern: RegExp, text: string, offset: number): string[] {
  pattern.lastIndex = offset;
  return pattern.exec(text) ?? [];
}

/**
 * gray-matter finds the block that starts at an offset, and hands it to our reader. It is told of no
 * language, so it runs no engine of its own. `end` is past the text if the block is never closed.
 */
function readBlock(text: string, start: number, delimiters: string): { end: number; parsed?: Parsed } {
  // Both changes keep the length, so offsets hold.
  const rest = text
    .slice(start)
    .replace(/\r(?!\n)/g, '\n')
    .replace(/^\.\.\.(?=[ \t]*$)/m, '---');
  const yaml = ({ length }: string): object =>
    length > Math.min(rest.length, LIMITS.frontmatterCharacters)
      ? {}
      : { parsed: readYaml(rest.slice(0, length), { offset: start, frontmatter: true }) };
  const file = matter(`${delimiters}\n${rest}`, { delimiters, engines: { yaml } });
  return { end: start + file.matter.length, parsed: file.data.parsed };
}

function asTyped(node: DataNode): unknown {
  return mapScalars(node, ({ bare, value }) => bare ?? (value === null ? null : String(value)));
}

/** Reads the YAML that opens a file. Nothing in it is run, and nothing is thrown. */
export function readFrontmatter(text: string, { typed = false }: FrontmatterOptions = {}): Frontmatter {
  const textStart = text.startsWith('\uFEFF') ? 1 : 0;
  const none: Frontmatter = { data: {}, keys: {}, bodyStart: textStart, faults: [] };
  const opening = textStart + (matchAt(LEAD, text, textStart)[0]?.length ?? 0);
  const [fence, marks = '', named = ''] = matchAt(OPENING, text, opening);
  if (fence === undefined) return none;
  const start = opening + fence.length;
  // Below anything, `---` is as likely a rule: only a key right under it makes it frontmatter.
  if (opening > textStart && matchAt(KEY_LINE, text, start).length === 0) return none;

  const { end, parsed } = readBlock(text, start, marks);
  const bodyStart = end + (matchAt(REST_OF_LINE, text, end)[0]?.length ?? 0);
  const yaml = text.slice(start, end);
  const locate = rangeLocator(text.slice(0, bodyStart));
  const refuse = (
    reason: string,
    body: number,
    at: Extent = { offset: opening, end: opening + marks.length },
  ): Frontmatter => {
    const severity = VITAL_KEY.test(yaml) ? 'error' : 'warning';
    const message = `The frontmatter cannot be read. ${reason}`;
    const fault: Fault = { code: 'frontmatter-unreadable', severity, ...locate(at.offset, at.end), message };
    return { ...none, bodyStart: body, faults: [fault] };
  };
  const language = marks === '+++' ? 'toml' : named;
  if (end > text.length) return refuse('It is never closed: end it with a line of "---".', textStart);
  if (!/^(?:ya?ml|json)?$/i.test(language)) return refuse(`It must be YAML, not "${language}".`, bodyStart);
  if (yaml.length > LIMITS.frontmatterCharacters)
    return refuse(`It has more than ${LIMITS.frontmatterCharacters} characters.`, bodyStart);

  const empty: MappingNode = { kind: 'mapping', offset: opening, end: opening, entries: new Map() };
  const { documents: [root = empty] = [], problems: [problem] = [], repairs = [] } = parsed ?? {};
  if (problem || root.kind !== 'mapping') {
    // Text between two rules, with no key in it, is more likely prose, and is not taken from the page.
    const body = ANY_KEY.test(yaml) ? bodyStart : textStart;
    return refuse(problem?.message ?? 'It is not a mapping of keys to values.', body, problem ?? root);
  }
  const faults = repairs.map((repair) =>
    repairFault('frontmatter-unquoted', repair, locate(repair.offset, repair.end)),
  );
  const warn = (at: Extent): void =>
    void faults.push({
      code: 'comment-unclosed',
      severity: 'warning',
      ...locate(at.offset, at.end),
      message: UNCLOSED,
    });
  const shown = mayHoldComment(yaml) ? uncommented(root, warn) : root;
  return {
    data: (typed ? plainValue(shown) : asTyped(shown)) as Frontmatter['data'],
    keys: Object.fromEntries(
      Array.from(shown.entries, ([name, { key }]) => [name, locate(key.offset, key.end)]),
    ),
    root: shown,
    bodyStart,
    faults,
  };
}

/** MkDocs takes any `word: text` that opens a page. Only a key that is known is sure to be no prose. */
const UNFENCED = /^\uFEFF?(?:title|description|summary|authors?|date|tags|template|hide|draft):[ \t]/i;
const UNFENCED_PAIR = /\uFEFF?([\w-]+):[ \t]*(.*(?:\r?\n {4}.*)*)(?:\r?\n|$)/gy;

/** The `key: value` lines that may open an MkDocs page, with no `---` around them. They are not YAML. */
export function readUnfenced(text: string): Frontmatter | undefined {
  if (!UNFENCED.test(text)) return undefined;
  const locate = rangeLocator(text);
  const pairs = Array.from(
    text.matchAll(UNFENCED_PAIR),
    ({ 0: lines, 1: key = '', 2: value = '', index }) => {
      const offset = index + lines.indexOf(key);
      return { key, value, range: locate(offset, offset + key.length), end: index + lines.length };
    },
  );
  return {
    data: Object.fromEntries(
      pairs.map(({ key, value }) => [key, uncommentedText(value).replace(/\s+/g, ' ').trim() || null]),
    ),
    keys: Object.fromEntries(pairs.map(({ key, range }) => [key, range])),
    bodyStart: pairs.at(-1)?.end ?? 0,
    faults: [],
  };
}
