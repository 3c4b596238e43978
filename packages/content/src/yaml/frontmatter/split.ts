import matter from 'gray-matter';

/** Where a file's frontmatter stands, as offsets in its text. */
export interface Block {
  /** The opening `---`. */
  readonly opening: number;
  /** What follows the dashes, as in `---js`, or `toml` for `+++`. */
  readonly language: string;
  /** The lines between the two fences, or to the end of the text when it is never closed. */
  readonly start: number;
  readonly end: number;
  /** Undefined when it is never closed. */
  readonly bodyStart?: number;
}

const OPENING = /(---|\+\+\+)([a-z]*)[ \t]*(?:\r\n?|\n|$)/iy;
const KEY_LINE = /(?:#.*\r?\n)*["']?[\p{L}_][\p{L}\p{N}_.-]*["']?[ \t]*:(?:\s|$)/uy;
const REST_OF_LINE = /.*(?:\r\n?|\n)?/y;

/** gray-matter only finds the end of the block. It is told of no language, so it runs no engine of its own. */
const SPLIT_ONLY = { engines: { yaml: (): object => ({}) } };

export function findBlock(text: string): Block | undefined {
  const bom = text.startsWith('\uFEFF') ? 1 : 0;
  const opening = bom + text.slice(bom).search(/\S|$/);
  OPENING.lastIndex = opening;
  const [fence, marks = '', named = ''] = OPENING.exec(text) ?? [];
  if (fence === undefined) return undefined;
  const language = marks === '+++' ? 'toml' : named;
  const start = opening + fence.length;

  // Below blank lines, `---` is as likely a rule: only a key right under it makes it frontmatter.
  KEY_LINE.lastIndex = start;
  if (opening > bom && !KEY_LINE.test(text)) return undefined;

  // Both changes keep the length, so offsets hold.
  const rest = text
    .slice(start)
    .replace(/\r(?!\n)/g, '\n')
    .replace(/^\.\.\.(?=[ \t]*$)/m, '---');
  const end = start + matter(`${marks}\n${rest}`, { ...SPLIT_ONLY, delimiters: marks }).matter.length;
  if (end > text.length) return { opening, language, start, end: text.length };
  REST_OF_LINE.lastIndex = end;
  REST_OF_LINE.test(text);
  return { opening, language, start, end, bodyStart: REST_OF_LINE.lastIndex };
}
