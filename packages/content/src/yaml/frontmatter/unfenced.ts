import type { Frontmatter } from './read.ts';

/** MkDocs takes any `word: text` that opens a page. Only a key that is known is sure to be no prose. */
const OPENING = /^\uFEFF?(?:title|description|summary|authors?|date|tags|template|hide|draft):[ \t]/i;
const ENTRY = /\uFEFF?([\w-]+):[ \t]*(.*(?:\r?\n {4}.*)*)(?:\r?\n|$)/y;

/** The `key: value` lines that may open an MkDocs page, with no `---` around them. */
export function readUnfenced(text: string): Omit<Frontmatter, 'locate'> | undefined {
  if (!OPENING.test(text)) return undefined;
  const entries: { key: string; value: string; line: number }[] = [];
  const entry = new RegExp(ENTRY);
  let [bodyStart, line] = [0, 1];
  for (let match = entry.exec(text); match; match = entry.exec(text)) {
    const [, key = '', value = ''] = match;
    entries.push({ key, value: value.replace(/\s+/g, ' ').trim(), line });
    line += value.split('\n').length;
    bodyStart = entry.lastIndex;
  }
  return {
    data: Object.fromEntries(entries.map(({ key, value }) => [key, value || null])),
    keys: Object.fromEntries(entries.map((each) => [each.key, { line: each.line, column: 1 }])),
    bodyStart,
    faults: [],
  };
}
