import { parseDocument } from 'yaml';
import type { Repair } from './parsed.ts';

const LINE = /^([ \t]*)(- +)?(?:([\p{L}\p{N}_][\p{L}\p{N}_ .-]*|"[^"]*"):[ \t]+)?(\S(?:.*\S)?)/u;
const CRAMPED_KEY = /^[\p{L}_][\p{L}\p{N}_-]*:(?=[^\s/])/u;
const WIKILINK = /\[\[[^[\]]+\]\]/g;
const BLOCK_SCALAR = /^[|>][-+\d]*(?:\s+#.*)?$/;
/** All that may stand on a key's line when its value is the block below. */
const ABOVE_BLOCK = /^(?:[&!]\S*\s*)*(?:#.*)?$/;
const HASH = /[ \t]#[^\s#]/;
/** `color: #f4d35e` is an empty value and a comment to YAML, and a colour to whoever typed it. */
export const HEX_COLOR = /^#(?:[\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})$/i;
const KEYWORD = /^(?:true|false|yes|no|on|off|null)$/i;
/** An ID, a path or a list of them, as `hub` and `Wolf.den`. `Team` and `open door` are words. */
const ID_LIKE = /^(?![\p{Lu}\p{Lo}][\p{L}\p{M}]*$)\S+(?:(?<=,) +\S+)*$/u;
const WORDS_KEY = /^(?:title|summary|description|tags|label|reason|(?:hint_?|consequence_?)?text)$/i;
/** A plain value inside `{ … }` or `[ … ]` that has a `#` in it, with its key if it has one. */
const HASH_IN_FLOW =
  /(?<=(\w{0,40}): |, |\[ ?|^)[\p{L}\p{N}][^#:,"[\]{}]{0,200} #[^\s#,[\]{}][^,[\]{}]{0,200}?(?= *(?:[,\]}]|$))|(?<=\w: )#[\da-fA-F]+(?= *[,}])/gu;
const OPENS_FLOW = /^(?:\{(?!\{)|\[(?!\[))/;
const QUOTED = /(?<=^|[:,[{] ?)(?:"(?:[^"\\]|\\.)*"|'(?:[^']|'')*')|\s#\s.*/g;
/** As likely a mistyped list, mapping or condition as text: `[a, b`, `type: night`, `!hasKey`. */
const MAY_BE_STRUCTURE = /^(?:[[!"'a-z]|\{(?!\{))/;

/**
 * Whether YAML would drop the end of some words as a comment, as in `Open door #3` or `tags: #water`.
 * A comment has a space after its `#`, or follows what is clearly no text: `once: true #why`, `next: hub #todo`.
 */
function isCutAtHash(key: string, value: string): boolean {
  const [, words, next = ''] = /^(?:([^\s"'#[{|>&*!][^#]*) )?#([^\s#])/.exec(value) ?? [];
  if (next === '' || WORDS_KEY.test(key)) return next !== '';
  const kept = words?.trim() ?? '';
  const isNumbered = /\d/.test(next);
  if (kept === '') return isNumbered && !HEX_COLOR.test(value);
  if (KEYWORD.test(kept)) return isNumbered && kept === 'No';
  return /\p{L}/u.test(kept) && (isNumbered || !ID_LIKE.test(kept));
}

function isValid(value: string): boolean {
  if (/^[\p{L}\p{N}][^:]*$/u.test(value)) return true;
  if (/^\*[^*]+\*/.test(value)) return false;
  const { errors, warnings } = parseDocument(`key: ${value}`, { schema: 'failsafe', prettyErrors: false });
  return errors.length === 0 && (warnings.length === 0 || value.startsWith('!!'));
}

/** What the author meant, as valid YAML: a list where it was typed as one, else the text. */
function quote(value: string): string {
  const links = value.match(WIKILINK) ?? [];
  const isLinkList = links.length > 1 && /^[\s,]*$/.test(value.replace(WIKILINK, ''));
  const tags = /^#\S+(?: +#\S+)+$/.test(value) ? value.split(/,? +/) : undefined;
  const items = isLinkList ? links : (tags ?? /^\[([^[\]"']+)\]$/.exec(value)?.[1]?.split(','));
  return items ? `[${items.map((item) => JSON.stringify(item.trim())).join(', ')}]` : JSON.stringify(value);
}

/** Plain text over several lines, as YAML joins them. */
function folded(value: string): string {
  return value.replace(/\s+/g, (gap) =>
    gap.includes('\n') ? '\n'.repeat(gap.split('\n').length - 2) || ' ' : gap,
  );
}

function quoting(value: string, offset: number): Repair {
  const message = `This value needs quotes to be read as YAML: ${value.slice(0, 80)}`;
  return { offset, end: offset + value.length, text: quote(folded(value)), message };
}

/** A value on one line, plain text over several, or one line of a longer `{ … }` or `[ … ]`. */
interface LineValue {
  readonly key: string;
  readonly value: string;
  readonly offset: number;
  /** Whether no space follows the key's colon. */
  readonly isCramped?: boolean;
  readonly part?: 'flow' | 'words';
}

function* lineValues(yaml: string): Generator<LineValue> {
  const lines = Array.from(yaml.matchAll(/^.+/gm)).filter(([line]) => /^\s*[^\s#]/.test(line));
  /** The plain text that runs on below a row, or starts there. */
  function* wordsBelow(
    key: string,
    row: number,
    indent: number,
    offset = lines[row + 1]?.index ?? 0,
  ): Generator<LineValue> {
    let last = row;
    while (
      /^\s*[\p{L}\p{N}](?!.*:(?:\s|$))/u.test(lines[last + 1]?.[0] ?? '') &&
      (lines[last + 1]?.[0].search(/\S/) ?? 0) > indent
    )
      last++;
    const typed = yaml.slice(offset, (lines[last]?.index ?? 0) + (lines[last]?.[0].length ?? 0));
    const value = typed.trim();
    if (last > row && /^[\p{L}\p{N}]/u.test(value) && !/^\s*#/m.test(value))
      yield { key, value, offset: offset + typed.indexOf(value), part: 'words' };
  }

  /** The indent of the key whose value runs over the lines now being read. */
  let within = Number.POSITIVE_INFINITY;
  let isFlow = false;
  for (const [row, { 0: line, index }] of lines.entries()) {
    const start = line.search(/\S/);
    if (start > within && isFlow) yield { key: '', value: line.trim(), offset: index + start, part: 'flow' };
    if (start > within) continue;
    within = Number.POSITIVE_INFINITY;
    const cramped = CRAMPED_KEY.exec(line)?.[0];
    if (cramped) {
      const value = line.slice(cramped.length).trimEnd();
      yield { key: cramped.slice(0, -1), value, offset: index + cramped.length, isCramped: true };
      continue;
    }
    const [whole = '', indent = '', dash = '', key = '', value = ''] = LINE.exec(line) ?? [];
    const offset = index + whole.length - value.length;
    if (!key && !dash && OPENS_FLOW.test(value)) {
      [within, isFlow] = [start, true];
      yield { key, value, offset, part: 'flow' };
    }
    if (!key && !dash && value.endsWith(':')) yield* wordsBelow(value.slice(0, -1), row, start);
    if (!key && (!dash || value.endsWith(':'))) continue;
    const own = indent.length + (key ? dash.length : 0);
    const below = lines[row + 1]?.[0] ?? '';
    const isDeeper = below.search(/\S/) > own;
    if (ABOVE_BLOCK.test(value) && (isDeeper || (key && below.startsWith('- ', own)))) continue;
    isFlow = OPENS_FLOW.test(value);
    if (!isDeeper && !BLOCK_SCALAR.test(value)) {
      yield { key, value, offset };
      continue;
    }
    within = own;
    if (isFlow) yield { key, value, offset, part: 'flow' };
    else yield* wordsBelow(key, row, own, offset);
  }
}

/**
 * Which values that are not valid YAML to read as the text that was typed. In data, `clear` leaves a value
 * that may be mistyped structure to be an error: a wrong guess there would change what the game does.
 */
export type Invalid = 'none' | 'clear' | 'all';

function hashesInFlow(line: string): RegExpExecArray[] {
  return [...line.replace(QUOTED, ({ length }) => ' '.repeat(length)).matchAll(HASH_IN_FLOW)];
}

/** The changes, in order, that make each value valid YAML that means what was typed. */
export function findRepairs(yaml: string, invalid: Invalid): Repair[] {
  if (invalid === 'none' && !HASH.test(yaml)) return [];
  return Array.from(lineValues(yaml)).flatMap(
    ({ key, value, offset, isCramped, part }): Repair | Repair[] => {
      const isCut = isCutAtHash(key, value);
      if (part === 'words') return isCut ? quoting(value, offset) : [];
      if (part === 'flow')
        return hashesInFlow(value).flatMap(({ 0: words, 1: own = '', index }) =>
          words.startsWith('#') || isCutAtHash(own, words) ? quoting(words, offset + index) : [],
        );
      if (isCramped) {
        if (invalid === 'none') return [];
        const text = ` ${isCut || !isValid(value) ? quote(value) : value}`;
        return { offset, end: offset + value.length, text, message: `"${key}:" needs a space after it.` };
      }
      if (isCut && (invalid === 'all' || !/^[a-z]\w*: /.test(value))) return quoting(value, offset);
      if (invalid === 'none' || isValid(value)) return [];
      const inFlow = OPENS_FLOW.test(value) ? hashesInFlow(value) : [];
      if (inFlow.length > 0 && isValid(value.replace(HASH_IN_FLOW, 'text')))
        return inFlow.map(({ 0: words, index }) => quoting(words, offset + index));
      return invalid === 'all' || !MAY_BE_STRUCTURE.test(value) ? quoting(value, offset) : [];
    },
  );
}
