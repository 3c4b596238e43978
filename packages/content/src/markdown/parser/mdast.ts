import type { Nodes, Root } from 'mdast';
import type { MappedText } from '../../diagnostics/mapped-text.ts';
import { LIMITS, pastLimit, tooDeep } from '../limits.ts';

const DEEP_LINE = /^(?:[ \t]{0,4}(?:>|[-*+][ \t]|\d{1,9}[.)][ \t]|\[\^[^\]\n]{1,80}\]:)){1000}/m;
const LONG_WORD = new RegExp(String.raw`(?<![\w.+-])[\w.+-]{${LIMITS.underscores},}`, 'g');

/** Refuses, unread, the two kinds of text over which a parser takes quadratic time. */
function refuseAbsurd(source: MappedText): void {
  const { text } = source;
  const deep = DEEP_LINE.exec(text);
  if (deep) throw tooDeep(source.extent(deep.index, deep.index + deep[0].length));
  if (text.length < 2 * LIMITS.underscores) return;
  for (const { 0: word, index } of text.matchAll(LONG_WORD)) {
    if (word.split(/_+/).length <= LIMITS.underscores) continue;
    const at = source.extent(index, index + word.length);
    throw pastLimit('This word', LIMITS.underscores, 'underscores', at);
  }
}

type Parse = (markdown: string) => Root;

let remark: Promise<Parse> | undefined;
let satteri: Promise<Parse> | undefined;

/** remark-parse with GFM, which defines what a page means. */
export function loadRemark(): Promise<Parse> {
  remark ??= Promise.all([import('unified'), import('remark-parse'), import('remark-gfm')]).then(
    ([{ unified }, parse, gfm]) => {
      const processor = unified().use(parse.default).use(gfm.default).freeze();
      return (markdown) => processor.parse(markdown);
    },
  );
  return remark;
}

/** A native parser that gives the same tree some forty times sooner, on the platforms it is built for. */
function loadSatteri(): Promise<Parse> {
  satteri ??= import('satteri').then(
    ({ markdownToMdast }): Parse =>
      (markdown) =>
        markdownToMdast(markdown, { features: { frontmatter: false } }) as Root,
    loadRemark,
  );
  return satteri;
}

export function parserFor(markdown: string): Promise<Parse> {
  return needsRemark(markdown) ? loadRemark() : loadSatteri();
}

export function startOf(node: Nodes): number {
  return node.position?.start.offset ?? 0;
}

export function endOf(node: Nodes): number {
  return node.position?.end.offset ?? 0;
}

/** A text with its CommonMark and GFM tree. */
export interface ParsedText {
  readonly source: MappedText;
  readonly root: Root;
  /** Every node of the tree but text, in the order of the text. */
  readonly nodes: readonly Nodes[];
  readonly hasHtml: boolean;
}

/** The one parse function. */
export async function parse(source: MappedText): Promise<ParsedText> {
  refuseAbsurd(source);
  const root = (await parserFor(source.text))(source.text);
  const nodes: Nodes[] = [];
  const list = (node: Nodes, depth: number): void => {
    if (node.type === 'text') return;
    if (depth > LIMITS.nesting) throw tooDeep(source.extent(startOf(node), endOf(node)));
    nodes.push(node);
    if ('children' in node) for (const child of node.children) list(child, depth + 1);
  };
  list(root, 0);
  return { source, root, nodes, hasHtml: nodes.some(({ type }) => type === 'html') };
}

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
function needsRemark(markdown: string): boolean {
  return (
    markdown.length <= MAX_SIZE &&
    DISPUTES.some(({ sign, pattern }) => markdown.includes(sign) && pattern.test(markdown)) &&
    markdown.split(PARAGRAPH_END).every(({ length }) => length <= MAX_PARAGRAPH)
  );
}
