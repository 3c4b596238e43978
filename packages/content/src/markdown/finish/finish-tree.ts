import type { TreeNode } from '@waylore/runtime';

export async function finishTree(tree: readonly TreeNode[]): Promise<TreeNode[]> {
  return [...tree];
}
