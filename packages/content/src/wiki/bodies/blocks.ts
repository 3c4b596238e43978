import type { TreeElement, TreeNode } from '@waylore/runtime';
import { childrenOf, words } from '../../markdown/tree.ts';

/** Elements that may hold only text and its markup. */
const PHRASING = words('p a b del em i ins mark s small span strong sub sup u');

function isBlank(node: TreeNode): boolean {
  return typeof node === 'string' ? node.trim() === '' : node[0] === 'br';
}

/** Splits a paragraph around the blocks that have come to stand in it, or gives undefined if none has. */
export function liftBlocks(element: TreeElement, blocks: ReadonlySet<TreeNode>): TreeNode[] | undefined {
  const [tag, attributes] = element;
  if (blocks.size === 0 || !PHRASING.has(tag)) return undefined;
  const children = childrenOf(element);
  if (!children.some((child) => blocks.has(child))) return undefined;

  const { id, ...shared } = attributes;
  const lifted: TreeNode[] = [];
  let run: TreeNode[] = [];
  const closeRun = (): void => {
    if (!run.every(isBlank)) lifted.push([tag, shared, ...run]);
    run = [];
  };
  for (const child of children) {
    if (blocks.has(child)) {
      closeRun();
      lifted.push(child);
    } else run.push(child);
  }
  closeRun();
  return id === undefined ? lifted : [['div', { id }, ...lifted]];
}
