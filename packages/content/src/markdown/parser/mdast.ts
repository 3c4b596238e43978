import type { Nodes, Root } from 'mdast';
import type { MappedText } from '../../diagnostics/mapped-text.ts';
import { LIMITS, pastLimit, tooDeep } from '../limits.ts';
import { needsRemark } from './disputed.ts';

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
    throw pastLimit(
      'This word',
      LIMITS.underscores,
      'underscores',
      source.extent(index, index + word.length),
    );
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
