import type { TreeElement, TreeNode } from '@waylore/runtime';
import { remembered } from '../../maps.ts';
import { childrenOf } from '../../markdown/tree.ts';

/** A part of a page, with the explicit sections that hold it. */
export interface Cutting {
  readonly nodes: readonly TreeNode[];
  readonly sections: readonly string[];
}

/** The depth of a heading, or of the heading that opens an explicit section. Other nodes have none. */
function depthOf(node: TreeNode | undefined): number | undefined {
  if (typeof node !== 'object') return undefined;
  if (node[1]['data-section'] !== undefined) return depthOf(node[2]);
  return /^h[1-6]$/.test(node[0]) ? Number(node[0][1]) : undefined;
}

function fromHeading(siblings: readonly TreeNode[], start: number, depth: number): TreeNode[] {
  let end = start + 1;
  while (end < siblings.length && (depthOf(siblings[end]) ?? depth + 1) > depth) end++;
  return siblings.slice(start, end).filter((node) => !isFootnoteList(node));
}

function isFootnoteList(node: TreeNode): boolean {
  return typeof node === 'object' && node[0] === 'ol' && node[1].class === 'footnotes';
}

/** By ID, how to cut each out. Of two with one ID, the first counts. */
type Cuts = Map<string, () => Cutting>;

/** Kept, since thousands of pages may each embed one section of a glossary. */
const cutsByTree = new WeakMap<readonly TreeNode[], Cuts>();

function addCuts(cuts: Cuts, nodes: readonly TreeNode[], sections: readonly string[]): Cuts {
  for (const [index, node] of nodes.entries()) {
    if (typeof node === 'string') continue;
    const { id, 'data-section': section } = node[1];
    if (section !== undefined && !cuts.has(section)) cuts.set(section, () => ({ nodes: [node], sections }));
    if (id !== undefined && !cuts.has(id)) {
      const depth = depthOf(node);
      const block: TreeElement = node[0] === 'li' ? ['ul', {}, node] : node;
      cuts.set(id, () => ({
        nodes: depth === undefined ? [block] : fromHeading(nodes, index, depth),
        sections,
      }));
    }
    addCuts(cuts, childrenOf(node), section === undefined ? sections : [...sections, section]);
  }
  return cuts;
}

/** A heading with all under it, or the block with that ID. */
export function cut(tree: readonly TreeNode[], id: string): Cutting | undefined {
  return remembered(cutsByTree, tree, () => addCuts(new Map(), tree, [])).get(id)?.();
}

const FOOTNOTE_ID = /^fn(?:ref)?:/;

function isEmbed([tag, attributes]: TreeElement): boolean {
  return tag === 'div' && 'data-article' in attributes;
}

function footnoteIds(nodes: readonly TreeNode[]): string[] {
  return nodes.flatMap((node) => {
    if (typeof node === 'string') return [];
    const { id = '' } = node[1];
    return [...(FOOTNOTE_ID.test(id) ? [id] : []), ...footnoteIds(childrenOf(node))];
  });
}

/**
 * Makes a page's nodes fit to stand inside another, whose IDs and sections they must not take. Footnotes
 * get a prefix, and a call whose note was not embedded with it goes.
 */
export function asGuest(tree: readonly TreeNode[], prefix: string): TreeNode[] {
  const notes = new Set(footnoteIds(tree));
  const adapt = (node: TreeNode): TreeNode[] => {
    // A drawing needs the IDs that its parts refer to, and an embed is a guest already.
    if (typeof node === 'string' || node[0] === 'svg' || isEmbed(node)) return [node];
    const [tag, { id = '', 'data-section': _, ...attributes }] = node;
    const note = attributes.href?.startsWith('#') ? attributes.href.slice(1) : '';
    if (FOOTNOTE_ID.test(note) && !notes.has(note)) return [];
    const prefixed = {
      ...(notes.has(id) && { id: prefix + id }),
      ...(notes.has(note) && { href: `#${prefix}${note}` }),
    };
    return [[tag, { ...attributes, ...prefixed }, ...childrenOf(node).flatMap(adapt)]];
  };
  return tree.flatMap(adapt);
}
