const ASTRAL = '[\\u{10000}-\\u{10ffff}]';
const ADDRESS = String.raw`(?:https?:\/\/|www\.)`;

/** Text that remark and satteri are known to read differently, after a piece of it that is quick to look for. */
const DISPUTES = [
  // remark takes an emoji for a letter, which decides whether a mark beside it opens or closes.
  ['', String.raw`${ASTRAL}(?:[*_~]{1,9}[^\s*_~]|${ADDRESS}|(?<=[^\s*_~][*_~]{1,9}.)|(?<=_.)__)`],
  // satteri lets a bare address run on over the edge of a cell, or the call of a footnote.
  ...['://', 'www.'].map((sign) => [
    sign,
    String.raw`${ADDRESS}(?<!(?:[(</]|=["'])${ADDRESS})[^\s|]{0,2000}(?:\||\[\^|\\\])`,
  ]),
  // Emphasis of mixed marks, or right after a mail address.
  ['_', String.raw`\*(?:_\*|\*_\*|\*__\*\*|_(?<=\*\*[^\s*][^*\n\x60]{0,80}\*_))`],
  ['@', String.raw`@[\w.-]+[*_]{2}`],
  // A block that opens a footnote, or follows a table or an empty definition at once.
  ['^', String.raw`\[\^[^\]\n]{1,80}\]: +(?:\[\^|[<>]|[-*+][-*+ ]*$|\d+[.)] *$)`],
  ['<', String.raw`\|[ \t]*\n[ \t]*<\/?(?!t[rdh]|table|div)[a-z][^<>\n]*>[ \t]*$`],
  [']:\n', String.raw`\]:\n[ \t]*[:|-]+$`],
  // A line break that ends a link.
  ['\\', String.raw`\\\n[ \t>]*\]`],
  // An empty list item below code, and a task that is code or whose text is on the next line.
  ...['\t', '    '].map((sign) => [sign, String.raw`\n(?<=^(?: {4}|\t).*\n)\n+(?:[-*+]|\d+[.)]) *$`]),
  ['', String.raw`\[[ xX]\](?: +\n +[^\s*+\d-]|(?<=(?:[-*+]|\d[.)])(?: +\t| {5,9})...))`],
].map(([sign = '', pattern = '']) => ({ sign, pattern: new RegExp(pattern, 'mu') }));

/** remark takes seconds over a megabyte, and quadratic time over one paragraph. */
const MAX_SIZE = 500_000;
const MAX_PARAGRAPH = 32_000;
const PARAGRAPH_END = /\n[ \t>]*(?:[\n|]|[-*+] |\d+\. )/;

/** Whether a text needs remark, and is of a size that remark can read. */
export function needsRemark(markdown: string): boolean {
  return (
    markdown.length <= MAX_SIZE &&
    DISPUTES.some(({ sign, pattern }) => markdown.includes(sign) && pattern.test(markdown)) &&
    markdown.split(PARAGRAPH_END).every(({ length }) => length <= MAX_PARAGRAPH)
  );
}
