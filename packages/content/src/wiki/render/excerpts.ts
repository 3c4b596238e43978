import type { TreeElement, TreeNode } from '@waylore/runtime';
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
  const end = siblings.findIndex((node, index) => index > start && (depthOf(node) ?? depth + 1) <= depth);
  return siblings.slice(start, end < 0 ? undefined : end).filter((node) => !isFootnoteList(node));
}

function isFootnoteList(node: TreeNode): boolean {
  return typeof node === 'object' && node[0] === 'ol' && node[1].class === 'footnotes';
}

/** A heading with all under it, or the block with that ID. */
export function cut(
  nodes: readonly TreeNode[],
  id: string,
  sections: readonly string[] = [],
): Cutting | undefined {
  for (const [index, node] of nodes.entries()) {
    if (typeof node === 'string') continue;
    const section = node[1]['data-section'];
    if (section === id) return { nodes: [node], sections };
    if (node[1].id === id) {
      const depth = depthOf(node);
      const block: TreeElement = node[0] === 'li' ? ['ul', {}, node] : node;
      return { nodes: depth === undefined ? [block] : fromHeading(nodes, index, depth), sections };
    }
    const inner = cut(childrenOf(node), id, section === undefined ? sections : [...sections, section]);
    if (inner) return inner;
  }
  return undefined;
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
