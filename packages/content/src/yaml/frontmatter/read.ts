import type { Position } from '../../diagnostics/diagnostic.ts';
import { locator } from '../../diagnostics/position.ts';
import { LIMITS } from '../../markdown/limits.ts';
import type { Fault } from '../../markdown/page.ts';
import { readFlat } from './flat.ts';
import { findBlock } from './split.ts';
import { YamlError } from './values.ts';
import { readMapping } from './yaml.ts';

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

/** With one of these keys, frontmatter that is not read would lose a page's ID or publish it. */
const VITAL_KEY =
  /^[ \t]*["']?(?:id|draft|publish)["']?[ \t]*[:=]|[{,]\s*["']?(?:id|draft|publish)["']?\s*:/im;
const ANY_KEY = /^[\w-]+[ \t]*:/m;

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

  const place = (offset: number): Position => locate(block.start + offset);
  const flat = typed ? undefined : readFlat(yaml);
  if (flat) {
    const { line } = place(0);
    return {
      data: Object.fromEntries(flat.map(({ key, value }) => [key, value])),
      keys: Object.fromEntries(flat.map(({ key, row }) => [key, { line: line + row, column: 1 }])),
      bodyStart,
      faults: [],
      locate: (path) => place(readMapping(yaml, typed).offsetAt(path)),
    };
  }

  try {
    const { data, keys, repairs, offsetAt } = readMapping(yaml, typed);
    return {
      data,
      keys: Object.fromEntries(keys.map(([key, offset]) => [key, place(offset)])),
      bodyStart,
      faults: repairs.map(({ start, end, text: mended, message }) => ({
        code: 'frontmatter-unquoted',
        severity: 'warning',
        ...place(start),
        message,
        hint: `Write ${mended.trim()}, or run "waylore check --fix".`,
        fix: { span: [block.start + start, block.start + end], text: mended },
      })),
      locate: (path) => place(offsetAt(path)),
    };
  } catch (error) {
    const [reason, at] = error instanceof YamlError ? [error.message, error.offset] : [String(error), 0];
    // Text between two rules, with no key in it, is more likely prose, and is not taken from the page.
    return refuse(reason, block.start + at, ANY_KEY.test(yaml) ? bodyStart : textStart);
  }
}
