import type { TreeNode } from '@waylore/runtime';
import { childrenOf, finishTree, mapTree, parsePage } from '../markdown/index.ts';

/** With a title of its own above it, no line of the prose can be taken for frontmatter or a title. */
const TITLE = '# Title\n\n';

/** Prose is no article: nothing resolves its links, embeds and values, so each is left as its words. */
export async function proseTree(prose: string): Promise<TreeNode[]> {
  const { tree, facts } = await parsePage(TITLE + prose);
  const unlinked = mapTree(tree, (element) => {
    const [, attributes] = element;
    const placeholder = facts.placeholders[Number(attributes['data-value'])];
    if (placeholder) return [`{{${placeholder.text}}}`];
    const isReference = Object.keys(attributes).some((name) => name.startsWith('data-ref'));
    return isReference ? [attributes.alt ?? '', ...childrenOf(element)] : undefined;
  });
  return finishTree(unlinked);
}
