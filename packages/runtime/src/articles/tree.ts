import type { Content, Located } from '../bundle/content.ts';
import type { TreeElement, TreeNode } from './format.ts';

export interface Reader {
  isLocked(target: string): boolean;
  url(path: string): string;
}

/** A tree as the player may see it: nothing withheld, no link to a locked article, assets addressed. */
export function presentTree(nodes: readonly TreeNode[], reader: Reader): TreeNode[] {
  return nodes.flatMap((node): TreeNode[] => {
    if (typeof node === 'string') return [node];
    const [tag, attributes, ...inner] = node;
    const { 'data-gate': gate, 'data-article': article, 'data-asset': asset } = attributes;
    if (gate !== undefined && reader.isLocked(gate)) return [];
    const children = presentTree(inner, reader);
    if (article !== undefined && reader.isLocked(article)) return tag === 'a' ? children : [];
    const addressed = asset?.split(' ').map((name) => [name, reader.url(attributes[name] ?? '')]);
    return [[tag, addressed ? { ...attributes, ...Object.fromEntries(addressed) } : attributes, ...children]];
  });
}

/** An article's own section. One of the same name in an embedded article does not count. */
function findSection(nodes: readonly TreeNode[], name: string): TreeElement | undefined {
  for (const node of nodes) {
    if (typeof node === 'string') continue;
    const [, attributes, ...children] = node;
    if (attributes['data-section'] === name) return node;
    const nested = attributes['data-article'] === undefined && findSection(children, name);
    if (nested) return nested;
  }
  return undefined;
}

/**
 * What a reference names of a tree, as the player may see it. Undefined where the tree lacks the section.
 * A script is never shown whole: without a section, this is what comes before the first.
 */
export function excerpt(
  content: Content,
  tree: readonly TreeNode[],
  { id, section }: Located,
  reader: Reader,
): TreeNode[] | undefined {
  const isLead = (node: TreeNode): boolean => typeof node === 'string' || !node[1]['data-section'];
  if (section === undefined) return presentTree(content.isScript(id) ? tree.filter(isLead) : tree, reader);
  const element = findSection(tree, section);
  return element && presentTree(element.slice(2) as TreeNode[], reader);
}

export function textOf(nodes: readonly TreeNode[]): string {
  return nodes
    .map((node) => (typeof node === 'string' ? node : textOf(node.slice(2) as TreeNode[])))
    .join('');
}
