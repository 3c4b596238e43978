import {
  type Article,
  childrenOf,
  type Edition,
  type SiteSettings,
  type TreeElement,
  type TreeNode,
} from '@waylore/content';
import type { Strings } from '../strings/strings.ts';

export function spoilerFold(children: readonly TreeNode[], strings: Strings): TreeElement {
  return [
    'details',
    { class: 'wl-spoiler' },
    ['summary', { class: 'wl-glyph-eye' }, strings.spoiler],
    ...children,
  ];
}

function replaceGated(
  nodes: readonly TreeNode[],
  replace: (gated: TreeElement) => TreeNode,
): readonly TreeNode[] {
  let replaced: TreeNode[] | undefined;
  nodes.forEach((node, index) => {
    if (typeof node === 'string') return;
    const [tag, attributes] = node;
    const children = childrenOf(node);
    const gated = 'data-gate' in attributes;
    const inner = gated ? undefined : replaceGated(children, replace);
    if (inner === children) return;
    replaced ??= [...nodes];
    replaced[index] = inner ? [tag, attributes, ...inner] : replace(node);
  });
  return replaced ?? nodes;
}

/** A tree without what the game withholds: all that may reach search, descriptions and contents. */
export function withoutSpoilers(tree: readonly TreeNode[]): readonly TreeNode[] {
  return replaceGated(tree, () => '');
}

export function foldSpoilers(tree: readonly TreeNode[], strings: Strings): readonly TreeNode[] {
  return replaceGated(tree, (gated) =>
    // A list may hold nothing but its items.
    gated[0] === 'li'
      ? ['li', gated[1], spoilerFold(childrenOf(gated), strings)]
      : spoilerFold([gated], strings),
  );
}

/** With `omit`, a folder that holds only locked articles has no page either, as its name may give them away. */
export function publishedArticles(
  { articles }: Edition,
  { spoilers }: SiteSettings,
): ReadonlyMap<string, Article> {
  if (spoilers !== 'omit') return articles;
  const isOpen = (article: Article | undefined): boolean =>
    article?.entries ? article.entries.some((id) => isOpen(articles.get(id))) : article?.locked === false;
  return new Map([...articles].filter(([, article]) => isOpen(article)));
}
