import type { ArticleSummary, TreeElement, TreeNode } from '@waylore/runtime';
import { childrenOf, mapTree, textOf, words } from '../../markdown/tree.ts';
import type { Article } from '../article.ts';

const MAX_LENGTH = 200;
const MAX_LEAD_LENGTH = 600;
const LEFT_OUT_OF_LEAD = words('img picture audio video iframe');

/** The first paragraph of running text that nothing withholds. */
function openingParagraph(nodes: readonly TreeNode[]): TreeElement | undefined {
  for (const node of nodes) {
    if (typeof node === 'string' || 'data-gate' in node[1]) continue;
    const [tag, attributes] = node;
    if (tag === 'p' && attributes.class !== 'subtitle' && textOf([node]) !== '') return node;
    const inner =
      tag === 'section' || 'data-article' in attributes ? openingParagraph(childrenOf(node)) : undefined;
    if (inner) return inner;
  }
  return undefined;
}

function shorten(text: string): string {
  if (text.length <= MAX_LENGTH) return text;
  const start = text.slice(0, MAX_LENGTH).replace(/\p{Surrogate}$/u, '');
  const lastSpace = start.lastIndexOf(' ');
  return `${lastSpace > MAX_LENGTH / 2 ? start.slice(0, lastSpace) : start}…`;
}

/** What stands for an article in lists and tooltips. None of it comes from withheld text. */
export function summaryOf(article: Article, tree: readonly TreeNode[]): ArticleSummary {
  const paragraph = openingParagraph(tree);
  const lead = mapTree(paragraph ? childrenOf(paragraph) : [], (element) => {
    const [tag, { id, ...attributes }] = element;
    if (LEFT_OUT_OF_LEAD.has(tag) || attributes.role === 'doc-noteref' || 'data-gate' in attributes)
      return [];
    return id === undefined ? undefined : [[tag, attributes, ...childrenOf(element)]];
  });
  const opening = textOf(lead);
  const text = article.summary ?? shorten(opening);
  return opening === '' || opening.length > MAX_LEAD_LENGTH ? { text } : { text, lead };
}
