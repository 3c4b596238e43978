/** A scalar that YAML can only read as its own text. */
const PLAIN = /^[\p{L}\p{N}][\p{L}\p{M}\p{N} _.,;!?'’()/+-]*(?<! )$/u;
const ENTRY = /^([A-Za-z_][\w-]{0,80}): (?:\[(.+)\]|(.+))$/;

export interface FlatEntry {
  readonly key: string;
  readonly value: string | string[];
  /** The line that it is on, counted from 0. */
  readonly row: number;
}

/**
 * Most frontmatter is lines of `key: words` and `key: [word, word]`, and a YAML parser takes a fifth of
 * a page's time over them. Anything else gives undefined, and is left to the parser.
 */
export function readFlat(yaml: string): FlatEntry[] | undefined {
  const entries = new Map<string, FlatEntry>();
  for (const [row, line] of yaml.split(/\r?\n/).entries()) {
    if (line === '') continue;
    const [, key, list, scalar = ''] = ENTRY.exec(line) ?? [];
    const items = list?.split(/, ?/);
    if (key === undefined || entries.has(key) || !(items ?? [scalar]).every((item) => PLAIN.test(item)))
      return undefined;
    entries.set(key, { key, value: items ?? scalar, row });
  }
  return [...entries.values()];
}
