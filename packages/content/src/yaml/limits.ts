/** Each is far above real use. Past one, a file is refused whole. */
export const LIMITS = {
  fileBytes: 8 * 1024 * 1024,
  depth: 64,
  /** Keys, values and punctuation. A line of ordinary YAML is about ten. */
  tokens: 2_000_000,
  /** How many characters a file's YAML aliases may stand for, all together. */
  aliasCharacters: 8 * 1024 * 1024,
} as const;

/** Ends the reading of a file that cannot be understood past `offset`. */
export class Unreadable extends Error {
  readonly code: 'data-syntax' | 'data-limit';
  readonly offset: number;
  readonly hint: string | undefined;

  constructor(code: Unreadable['code'], offset: number, message: string, hint?: string) {
    super(message);
    this.code = code;
    this.offset = offset;
    this.hint = hint;
  }
}

export function checkDepth(depth: number, offset: number): void {
  if (depth <= LIMITS.depth) return;
  throw new Unreadable('data-limit', offset, `This is nested more than ${LIMITS.depth} levels deep.`);
}

export function checkTokens(count: number, offset: number): void {
  if (count <= LIMITS.tokens) return;
  throw new Unreadable(
    'data-limit',
    offset,
    `This file holds more than ${LIMITS.tokens} tokens.`,
    'Split it up.',
  );
}
