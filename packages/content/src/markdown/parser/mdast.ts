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
    String.raw`${ASTRAL}(?:[*_~]{1,9}[^\s*_~]|www\.|(?<=[^\s*_~][*_~]{1,9}.))`,
    String.raw`\[\^[^\]\n]{1,80}\]: +(?:\[\^|<|[-*+] *$|\d+[.)] *$)`,
    String.raw`\|[ \t]*\n[ \t]*<\/?(?!t[rdh]|table|div)[a-z][^<>\n]*>[ \t]*$`,
    String.raw`@[\w.-]+[*_]{2}`,
    String.raw`\*(?:_\*|\*_\*)`,
  ].join('|'),
  'mu',
);

/** remark's time grows faster than a page does, so it settles only pages of an ordinary size. */
const MAX_DISPUTED_SIZE = 32_000;

export function parserFor(markdown: string): Promise<Parse> {
  return markdown.length <= MAX_DISPUTED_SIZE && DISPUTED.test(markdown) ? loadRemark() : loadSatteri();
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
