import type { TreeElement, TreeNode } from '@waylore/runtime';
import { childrenOf } from '../../markdown/tree.ts';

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
