import type { Nodes, Root } from 'mdast';
import { LIMITS, tooDeep } from '../limits.ts';
import type { Source } from '../source.ts';
import { refuseAbsurd } from './absurd.ts';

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

const ASTRAL = '[\\u{10000}-\\u{10ffff}]';

/** Text that the two parsers are known to read differently. */
const DISPUTED = new RegExp(
  [
    // remark takes an emoji for a letter, which decides whether a mark beside it opens or closes.
    String.raw`${ASTRAL}(?:[*_~]{1,9}[^\s*_~]|www\.|https?:|(?<=[^\s*_~][*_~]{1,9}.))`,
    String.raw`\[\^[^\]\n]{1,80}\]: +(?:\[\^|[<>]|[-*+][-*+ ]*$|\d+[.)] *$)`,
    String.raw`\|[ \t]*\n[ \t]*<\/?(?!t[rdh]|table|div)[a-z][^<>\n]*>[ \t]*$`,
    String.raw`@[\w.-]+[*_]{2}`,
    String.raw`\*(?:_\*|\*_\*)`,
    String.raw`\*_(?<=\*\*[^\s*][^*\n\x60]{0,80}\*_)`,
    String.raw`\*\*__\*\*|_${ASTRAL}__`,
    // satteri lets a bare address run on over the edge of a cell, and over the call of a footnote.
    String.raw`(?:https?:\/\/|www\.)(?<!(?:[(</]|=["'])(?:https?:\/\/|www\.))[^\s|]{0,2000}(?:\||\[\^|\\\])`,
    String.raw`\\\n[ \t>]*\]`,
    String.raw`\]:\n[ \t]*[:|-]+$`,
    String.raw`\[[ xX]\] +\n +[^\s*+\d-]`,
    // List items that are empty, or open with code.
    String.raw`\n(?<=^(?: {4}|\t).*\n)\n+(?:[-*+]|\d+[.)]) *$`,
    String.raw`\[(?<=(?:[-*+]|\d[.)])(?: +\t| {5,9})\[)[ xX]\]`,
  ].join('|'),
  'mu',
);

/** remark takes seconds over a megabyte, and quadratic time over one paragraph. */
const MAX_DISPUTED_SIZE = 500_000;
const MAX_DISPUTED_PARAGRAPH = 32_000;
const PARAGRAPH_END = /\n[ \t>]*(?:[\n|]|[-*+] |\d+\. )/;

function remarkSettles(markdown: string): boolean {
  if (markdown.length > MAX_DISPUTED_SIZE || !DISPUTED.test(markdown)) return false;
  return markdown.split(PARAGRAPH_END).every(({ length }) => length <= MAX_DISPUTED_PARAGRAPH);
}

export function parserFor(markdown: string): Promise<Parse> {
  return remarkSettles(markdown) ? loadRemark() : loadSatteri();
}

export function startOf(node: Nodes): number {
  return node.position?.start.offset ?? 0;
}

export function endOf(node: Nodes): number {
  return node.position?.end.offset ?? 0;
}

/** A text with its CommonMark and GFM tree. */
export interface Parsed {
  readonly source: Source;
  readonly root: Root;
  /** Every node of the tree but text, in the order of the text. */
  readonly nodes: readonly Nodes[];
  readonly hasHtml: boolean;
}

/** The one parse function. */
export async function parse(source: Source): Promise<Parsed> {
  refuseAbsurd(source);
  const root = (await parserFor(source.text))(source.text);
  const nodes: Nodes[] = [];
  const list = (node: Nodes, depth: number): void => {
    if (node.type === 'text') return;
    if (depth > LIMITS.nesting) throw tooDeep(source.origin(startOf(node)));
    nodes.push(node);
    if ('children' in node) for (const child of node.children) list(child, depth + 1);
  };
  list(root, 0);
  return { source, root, nodes, hasHtml: nodes.some(({ type }) => type === 'html') };
}
