import { distance } from 'fastest-levenshtein';
import { type Fault, FILE_START, type Range } from '../diagnostics/diagnostic.ts';
import { rangeLocator } from '../diagnostics/position.ts';
import { blankComments } from '../yaml/comments.ts';
import type { Frontmatter } from '../yaml/frontmatter.ts';
import { asFlag, fold } from '../yaml/spelling.ts';
import type { PrivateMark } from './page.ts';

/** Each key, with the value that keeps a file private. */
const KEYS = new Map([
  ['draft', true],
  ['publish', false],
  ['published', false],
]);

/** What authors and other tools write for the same wish. These may also be a game's own data. */
const LOOKALIKES = new Map([
  ['private', true],
  ['unpublished', true],
  ['isdraft', true],
  ['dgpublish', false],
]);

/** Words in their own right, one letter from a key. */
const NO_SLIPS = new Set(['drift', 'publisher']);

/** Such as `flase`, `false,` and `not yet`. */
const NEARLY_FALSE = /^(?:f[aelsz]{2,5}|no|not|never|nope)\b/i;

function slipFor(typed: string, flag: boolean | undefined): string | undefined {
  if (flag === undefined || NO_SLIPS.has(typed)) return undefined;
  const letters = (word: string): string => [...word].sort().join('');
  const isNear = (key: string): boolean =>
    letters(typed) === letters(key) || (typed[0] === key[0] && distance(typed, key) === 1);
  return [...KEYS].find(([key, hides]) => hides === flag && isNear(key))?.[0];
}

function doubt(severity: Fault['severity'], at: Range, reason: string, hint: string): Fault {
  return {
    code: 'privacy-unclear',
    severity,
    ...at,
    message: `${reason}, so the file is kept private.`,
    hint,
  };
}

/** Undefined for a key that says nothing of privacy. */
function markOfKey(typed: string, value: unknown, at: Range, isStrict: boolean): PrivateMark | undefined {
  const [key, flag] = [fold(typed), asFlag(value)];
  const hides = KEYS.get(key);
  if (hides !== undefined) {
    if (flag !== undefined) return { isPrivate: flag === hides, faults: [] };
    // `published` is as often a date.
    if ((key === 'published' && !NEARLY_FALSE.test(String(value))) || value === null || value === '')
      return undefined;
    const message = `"${key}" must be true or false. Until it is, the page is not published.`;
    const severity = isStrict ? 'error' : 'warning';
    return { isPrivate: true, faults: [{ code: 'metadata-invalid', severity, ...at, message }] };
  }
  const meant = slipFor(key, flag);
  if (meant === undefined) return undefined;
  return {
    isPrivate: true,
    faults: [doubt('error', at, `"${typed}" looks like a slip`, `Did you mean "${meant}"?`)],
  };
}

function markOfLookalike(typed: string, value: unknown, at: Range): PrivateMark | undefined {
  const hides = LOOKALIKES.get(fold(typed));
  if (hides === undefined || asFlag(value) !== hides) return undefined;
  const hint = 'Write "draft: true". To publish it, add "draft: false".';
  return { isPrivate: true, faults: [doubt('warning', at, `"${typed}" may be meant as "draft"`, hint)] };
}

const PAIR =
  /(?<=^ {0,3}(?:- )?|^\{(?:.{0,200},)? ?)["']?([dipu][\w-]{3,11})["']?\s?[:：=]+\s*["']?(\w+)["']?\s*(?:[,}#]|$)/i;
const MAY_HOLD_PAIR = /\b[dipu][\w-]{3,11}["']?\s?[:：=]+\s*["']?(?:true|false|yes|no|on|off|[yn01])\b/i;
const FENCE = /^\s*(?:[-+=_*]{2,}|[\u2013\u2014][-\u2013\u2014]*)[a-z]*\s*$/i;
const CODE_FENCE = /^[ \t>]*(`{3,}|~{3,})/;
const DATA_LINE = /^(?:\s|$|[{}]|["']?[\p{L}\w -]{1,40}["']?\s?[:：=])/u;
/** Frontmatter is not looked for further down. */
const HEAD_LENGTH = 20_000;

/** A key in what was meant as frontmatter and is not: lines of data that open the text, or follow a rule. */
function strayMark(text: string, start: number): PrivateMark | undefined {
  const head = text.slice(start, start + HEAD_LENGTH);
  if (!MAY_HOLD_PAIR.test(head)) return undefined;
  let place: 'opening' | 'fenced' | 'prose' = 'opening';
  let fence: string | undefined;
  for (const { 0: line, index } of blankComments(head).matchAll(/.+/g)) {
    const marks = CODE_FENCE.exec(line)?.[1];
    if (marks?.startsWith(fence ?? '')) fence = fence ? undefined : marks;
    if (FENCE.test(line) && !fence) place = 'fenced';
    else if (!DATA_LINE.test(line) && !(place === 'fenced' && /^[#-]/.test(line))) place = 'prose';
    const [, typed = '', value] = (place !== 'prose' && PAIR.exec(line)) || [];
    if (asFlag(value) === undefined || !markOfKey(typed, value, FILE_START, false)?.isPrivate) continue;
    const at = rangeLocator(text)(start + index, start + index + line.length);
    const hint =
      'Frontmatter opens the file, between two lines of "---". To publish it, write "draft: false" there.';
    return {
      isPrivate: true,
      faults: [doubt('warning', at, `"${typed}" stands outside the frontmatter`, hint)],
    };
  }
  return undefined;
}

/**
 * What a file says of its own privacy, or undefined if it says nothing. It fails closed: a doubt, or two keys
 * that disagree, keep it private. Pages, snippets, a world's files and `.meta.yml` are all judged here.
 */
export function privateMarkOf(text: string, frontmatter: Frontmatter): PrivateMark | undefined {
  const { data, keys, bodyStart, faults } = frontmatter;
  const unreadable = faults.filter(({ code }) => code === 'frontmatter-unreadable');
  if (unreadable.some(({ severity }) => severity === 'error')) return { isPrivate: true, faults: unreadable };

  const pairs = Object.entries(data).map(
    ([typed, value]) => [typed, value, keys[typed] ?? FILE_START] as const,
  );
  const isStrict = pairs.some(([typed]) => fold(typed) === 'id');
  const marks = pairs.flatMap((pair) => markOfKey(...pair, isStrict) ?? []);
  if (marks.length > 0) {
    return {
      isPrivate: marks.some(({ isPrivate }) => isPrivate),
      faults: marks.flatMap((mark) => mark.faults),
    };
  }
  const [lookalike] = pairs.flatMap((pair) => markOfLookalike(...pair) ?? []);
  return lookalike ?? strayMark(text, unreadable.length > 0 ? 0 : bodyStart);
}
