import type { TreeElement, TreeNode } from '@waylore/runtime';
import { childrenOf } from '../tree.ts';
import { codeIn, finishCodeBlock, finishInlineCode, languageOfCode } from './code.ts';
import { drawIcon } from './icons.ts';

/** For what may be wider than the page, so that the keyboard can scroll it. */
const SCROLLS = { tabindex: '0' };

async function finishPre(pre: TreeElement): Promise<TreeNode> {
  const [element, ...others] = childrenOf(pre);
  const code =
    typeof element === 'object' && element[0] === 'code' && others.length === 0 ? codeIn(element) : undefined;
  if (typeof element !== 'object' || code === undefined) return pre;
  const diagram = languageOfCode(element) === 'mermaid' && (await import('./mermaid.ts')).drawDiagram(code);
  if (diagram) return ['figure', { class: 'diagram' }, diagram];
  return finishCodeBlock(['pre', { ...pre[1], ...SCROLLS }], element, code);
}

/** TeX that cannot be read stays on the page, as code. */
async function finishMath(span: TreeElement): Promise<TreeNode> {
  const { 'data-math': display, ...attributes } = span[1];
  const tex = codeIn(span) ?? '';
  const { drawFormula } = await import('./math.ts');
  const block = display === 'block';
  return ['span', { ...attributes, ...(block && SCROLLS) }, drawFormula(tex, block) ?? ['code', {}, tex]];
}

async function finishIcon([, { 'data-icon': name = '', ...attributes }]: TreeElement): Promise<TreeNode> {
  const icon = await drawIcon(name);
  return icon ? ['span', attributes, icon] : `:${name}:`;
}

async function finishTable(table: TreeElement): Promise<TreeNode> {
  return ['table', { ...table[1], ...SCROLLS }, ...(await finishTree(childrenOf(table)))];
}

function finisherOf(element: TreeElement): ((element: TreeElement) => Promise<TreeNode>) | undefined {
  const [tag, attributes] = element;
  if (tag === 'pre') return finishPre;
  if (tag === 'table') return finishTable;
  if (tag === 'code') return languageOfCode(element) ? finishInlineCode : undefined;
  if (attributes['data-math']) return finishMath;
  return attributes['data-icon'] ? finishIcon : undefined;
}

function isUnfinished(node: TreeNode): boolean {
  return typeof node !== 'string' && (finisherOf(node) !== undefined || childrenOf(node).some(isUnfinished));
}

/**
 * Adds the looks that cost time and that no check needs: colours in code, icons, math and diagrams. Each
 * library loads when a page first needs it. References, placeholders and sections stay as they are.
 */
export async function finishTree(tree: readonly TreeNode[]): Promise<TreeNode[]> {
  const finished: TreeNode[] = [];
  for (const node of tree) {
    if (typeof node === 'string' || !isUnfinished(node)) finished.push(node);
    else
      finished.push(
        (await finisherOf(node)?.(node)) ?? [node[0], node[1], ...(await finishTree(childrenOf(node)))],
      );
  }
  return finished;
}
