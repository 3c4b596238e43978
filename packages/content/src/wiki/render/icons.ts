import type { TreeNode } from '@waylore/runtime';
import { attempt } from '../../files/files.ts';
import { OWN_ICON } from '../../markdown/page.ts';
import { childrenOf, mapTree } from '../../markdown/tree.ts';
import type { Project } from '../../project/project.ts';

/** Draws the project's own icons. One whose file cannot be read stays as typed. */
export async function withOwnIcons(
  tree: readonly TreeNode[],
  { files, markdown }: Project,
): Promise<readonly TreeNode[]> {
  const { icons } = markdown.options;
  if (!icons) return tree;
  const { readDrawing } = await import('../../markdown/finish/drawing.ts');
  return mapTree(tree, (element) => {
    const { [OWN_ICON]: name, ...attributes } = element[1];
    if (name === undefined) return undefined;
    const drawing = attempt(() => readDrawing(files.text(icons[name] ?? '')));
    if (!drawing) return childrenOf(element);
    const [tag, { width, height, viewBox = `0 0 ${width} ${height}`, ...others }, ...shapes] = drawing;
    return [['span', attributes, [tag, { viewBox, ...others, 'aria-hidden': 'true' }, ...shapes]]];
  });
}
