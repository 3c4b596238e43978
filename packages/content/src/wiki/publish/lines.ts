import type { TreeElement, TreeNode } from '@waylore/runtime';
import { fold } from '../../files/paths.ts';
import { childrenOf } from '../../markdown/tree.ts';
import type { Speaker } from './cast.ts';

/** What stands before the colon of a line: `Name` or `Name (mood)`. */
export interface Label {
  readonly name: string;
  readonly mood: string | undefined;
  /** Those of the cast who have that name. With none, the line is narration. */
  readonly speakers: readonly Speaker[];
  /** Whether words follow on its line. Without them, it may lead into a list. */
  readonly hasWords: boolean;
}

export interface Speech {
  readonly label: Label;
  readonly words: TreeNode[];
}

/** A section of a script, without its headings and the sections inside it. The lead has no `id`. */
export interface ScriptPart {
  readonly id: string | undefined;
  readonly blocks: (TreeElement | Speech)[];
}

export interface ReadScript {
  readonly parts: readonly ScriptPart[];
  /** In the order of the text, with or without a speaker. */
  readonly labels: readonly Label[];
  /** The anchors of headings that have words under them and lie in no section. */
  readonly strays: ReadonlySet<string>;
}

/** French puts a space before the colon. Chinese and Japanese have their own colon and brackets. */
const LABEL = /^([^:：]{1,100})[:：]\s*/;
const MOOD = /^(.+?)\s*[(（]\s*([^()（）]+?)\s*[)）]$/;

const plain = (text: string): string => text.trim().replace(/\s+/g, ' ');

function lettersOf(node: TreeNode): string {
  return typeof node === 'string' ? node : childrenOf(node).map(lettersOf).join('');
}

/** Without its first `count` characters, however they are marked up. */
function after(count: number, nodes: readonly TreeNode[]): TreeNode[] {
  const [first, ...rest] = nodes;
  if (first === undefined || count === 0) return [...nodes];
  const { length } = lettersOf(first);
  if (length <= count) return after(count - length, rest);
  const end: TreeNode =
    typeof first === 'string' ? first.slice(count) : [first[0], first[1], ...after(count, childrenOf(first))];
  return [end, ...rest];
}

function labelOf(typed: string, hasWords: boolean, cast: readonly Speaker[]): Label {
  const named = (name: string): Speaker[] =>
    cast.filter(({ names }) => names.some((each) => fold(plain(each)) === fold(name)));
  // A title may have brackets of its own.
  const [, name = typed, mood] = (named(typed).length === 0 && MOOD.exec(typed)) || [];
  return { name, mood, speakers: named(name), hasWords };
}

/** The label that opens some Markdown, if it names a speaker. */
export function labelIn(markdown: string, cast: readonly Speaker[]): Label | undefined {
  const [line = ''] = markdown.split(/[\n`]/, 1);
  const [, typed] = LABEL.exec(line.replace(/\]\([^)]*\)|\[\[[^[\]|]*\||[*[\]]|\b_+|_+\b/g, '')) ?? [];
  const label = typed === undefined ? undefined : labelOf(plain(typed), true, cast);
  return label?.speakers.length ? label : undefined;
}

/** The lines of a paragraph, each but the first led by the line end or break before it. */
function linesOf(nodes: readonly TreeNode[]): { lead: TreeNode[]; nodes: TreeNode[] }[] {
  let line: { lead: TreeNode[]; nodes: TreeNode[] } = { lead: [], nodes: [] };
  const lines = [line];
  for (const node of nodes.flatMap((each): TreeNode[] =>
    typeof each === 'string' ? each.split(/(\n)/) : [each],
  )) {
    const isEnd = typeof node === 'string' ? node === '\n' : node[0] === 'br';
    if (isEnd && line.nodes.length > 0) {
      line = { lead: [], nodes: [] };
      lines.push(line);
    }
    if (node !== '') (isEnd ? line.lead : line.nodes).push(node);
  }
  return lines;
}

/** A line with no speaker goes on from the one above, as wrapped text does. */
function splitParagraph(
  paragraph: TreeElement,
  cast: readonly Speaker[],
  labels: Label[],
): ScriptPart['blocks'] {
  const narration: TreeNode[] = [];
  const speeches: Speech[] = [];
  for (const { lead, nodes } of linesOf(childrenOf(paragraph))) {
    const code = nodes.findIndex((node) => typeof node !== 'string' && node[0] === 'code');
    const [whole = '', typed] =
      LABEL.exec(
        nodes
          .slice(0, code < 0 ? undefined : code)
          .map(lettersOf)
          .join(''),
      ) ?? [];
    const rest = after(whole.length, nodes);
    const label = typed === undefined ? undefined : labelOf(plain(typed), rest.length > 0, cast);
    if (label) labels.push(label);
    const words = speeches.at(-1)?.words ?? narration;
    if (label?.speakers.length) speeches.push({ label, words: rest });
    else words.push(...(words.length > 0 ? lead : []), ...nodes);
  }
  return narration.length > 0 ? [['p', paragraph[1], ...narration], ...speeches] : speeches;
}

/** Takes a page's tree apart into the sections of a script, and those into speech and narration. */
export function readScript(tree: readonly TreeNode[], cast: readonly Speaker[]): ReadScript {
  const parts: ScriptPart[] = [];
  const labels: Label[] = [];
  const strays = new Set<string>();

  function read(id: string | undefined, nodes: readonly TreeNode[]): void {
    const blocks: ScriptPart['blocks'] = [];
    let heading: string | undefined;
    parts.push({ id, blocks });
    for (const node of nodes) {
      if (typeof node === 'string' && node.trim() === '') continue;
      const block: TreeElement = typeof node === 'string' ? ['p', {}, node] : node;
      const [tag, attributes] = block;
      if (attributes['data-section'] !== undefined) read(attributes['data-section'], childrenOf(block));
      else if (/^h[1-6]$/.test(tag)) heading = attributes.id;
      else if (id === undefined && heading !== undefined) strays.add(heading);
      else blocks.push(...(tag === 'p' ? splitParagraph(block, cast, labels) : [block]));
    }
  }

  read(undefined, tree);
  return { parts, labels, strays };
}
