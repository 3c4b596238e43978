import { isMap, isSeq, parseDocument, type YAMLMap } from 'yaml';
import type { Position } from '../../diagnostics/diagnostic.ts';
import { LIMITS } from '../limits.ts';
import type { Fault } from '../page.ts';
import { locator, replacing, Source } from '../source.ts';
import { findRepairs, type Repair } from './repair.ts';
import { findBlock } from './split.ts';
import { keyText, offsetOf, toData, YamlError } from './values.ts';

export interface Frontmatter {
  /** Keys as typed. An empty value is `null`, and `[[hall]]` without quotes is that text. */
  readonly data: Readonly<Record<string, unknown>>;
  /** Where each top-level key stands. */
  readonly keys: Readonly<Record<string, Position>>;
  /** The offset in the text, as saved, of the line after the frontmatter. */
  readonly bodyStart: number;
  readonly faults: readonly Fault[];
  /** Where the key or list item at `path` stands, else the nearest one that holds it. */
  locate(path: readonly PropertyKey[]): Position;
}

export interface FrontmatterOptions {
  /** Gives numbers, booleans and `null` as YAML 1.2 reads them, rather than every scalar as its text. */
  readonly typed?: boolean;
}

interface Mapping {
  readonly root?: YAMLMap;
  readonly data: Record<string, unknown>;
}

/** With one of these keys, frontmatter that is not read would lose a page's ID or publish it. */
const VITAL_KEY =
  /^[ \t]*["']?(?:id|draft|publish)["']?[ \t]*[:=]|[{,]\s*["']?(?:id|draft|publish)["']?\s*:/im;
const ANY_KEY = /^[\w-]+[ \t]*:/m;

function readMapping(yaml: string, typed: boolean): Mapping {
  const schema = typed ? 'core' : 'failsafe';
  const { contents, errors, warnings } = parseDocument(yaml, {
    schema,
    prettyErrors: false,
    uniqueKeys: false,
  });
  const problem =
    errors[0] ?? warnings.find(({ code, pos }) => code === 'TAG_RESOLVE_FAILED' && yaml[pos[0] + 1] !== '!');
  if (problem) throw new YamlError(`${problem.message}.`, problem.pos[0]);
  if (contents === null) return { data: {} };
  if (!isMap(contents)) throw new YamlError('It is not a mapping of keys to values.', offsetOf(contents));
  return { root: contents, data: toData(contents, yaml, typed) };
}

/** Reads YAML as typed or, failing that, as it was meant. The error is always that of the text as typed. */
function readLeniently(typedAs: Source, typed: boolean): Mapping & { source: Source; repairs: Repair[] } {
  try {
    return { ...readMapping(typedAs.text, typed), source: typedAs, repairs: [] };
  } catch (error) {
    const repairs = findRepairs(typedAs.text);
    const tabs = replacing(typedAs.text, /^\t+/gm, (found) => '  '.repeat(found.length));
    const source = typedAs.rewrite([...repairs, ...tabs]);
    if (source === typedAs) throw error;
    try {
      return { ...readMapping(source.text, typed), source, repairs };
    } catch (remaining) {
      throw remaining instanceof YamlError
        ? new YamlError(remaining.message, source.origin(remaining.offset, typedAs))
        : error;
    }
  }
}

function offsetAt(root: YAMLMap | undefined, path: readonly PropertyKey[]): number {
  let node: unknown = root;
  let offset = 0;
  for (const step of path) {
    const pair = isMap(node) ? node.items.find(({ key }) => keyText(key) === String(step)) : undefined;
    const item = isSeq(node) ? node.items[Number(step)] : undefined;
    if (!pair && !item) break;
    offset = offsetOf(pair ? pair.key : item);
    node = pair ? pair.value : item;
  }
  return offset;
}

/** Reads the YAML that opens a file. Nothing in it is run, and nothing is thrown. */
export function readFrontmatter(text: string, { typed = false }: FrontmatterOptions = {}): Frontmatter {
  const locate = locator(text);
  const none = (bodyStart: number, faults: Fault[] = []): Frontmatter => ({
    data: {},
    keys: {},
    bodyStart,
    faults,
    locate: () => locate(0),
  });
  const textStart = text.startsWith('\uFEFF') ? 1 : 0;
  const block = findBlock(text);
  if (!block) return none(textStart);

  const yaml = text.slice(block.start, block.end).replace(/\r(?!\n)/g, '\n');
  const refuse = (reason: string, at: number, bodyStart = textStart): Frontmatter => {
    const severity = VITAL_KEY.test(yaml) ? 'error' : 'warning';
    const message = `The frontmatter cannot be read. ${reason}`;
    return none(bodyStart, [{ code: 'frontmatter-unreadable', severity, ...locate(at), message }]);
  };
  const { opening, language, bodyStart } = block;
  if (bodyStart === undefined) return refuse('It is never closed: end it with a line of "---".', opening);
  if (!/^(?:ya?ml|json)?$/i.test(language))
    return refuse(`It must be YAML, not "${language}".`, opening, bodyStart);
  if (yaml.length > LIMITS.frontmatterSize) {
    return refuse(`It has more than ${LIMITS.frontmatterSize} characters.`, opening, bodyStart);
  }

  try {
    const { root, data, source, repairs } = readLeniently(new Source(yaml), typed);
    const place = (offset: number): Position => locate(block.start + source.origin(offset));
    return {
      data,
      keys: Object.fromEntries(root?.items.map(({ key }) => [keyText(key), place(offsetOf(key))]) ?? []),
      bodyStart,
      faults: repairs.map(({ start, end, text: mended, message }) => ({
        code: 'frontmatter-unquoted',
        severity: 'warning',
        ...locate(block.start + start),
        message,
        hint: `Write ${mended.trim()}, or run "waylore check --fix".`,
        fix: { span: [block.start + start, block.start + end], text: mended },
      })),
      locate: (path) => place(offsetAt(root, path)),
    };
  } catch (error) {
    const [reason, at] = error instanceof YamlError ? [error.message, error.offset] : [String(error), 0];
    // Text between two rules, with no key in it, is more likely prose, and is not taken from the page.
    return refuse(reason, block.start + at, ANY_KEY.test(yaml) ? bodyStart : textStart);
  }
}
