import {
  type Article,
  childrenOf,
  type Edition,
  mapTree,
  type Registry,
  type SiteSettings,
  type TreeElement,
  type TreeNode,
} from '@waylore/content';
import type { Strings } from '../strings/strings.ts';

/** Labels, styles and drawings need the IDs of these where they are. */
const KEEPS_ID = /^(?:input|defs|marker|symbol|pattern|mask|path|filter|clipPath|\w+Gradient)$/;

/** A browser opens a fold to show the target of a link, so the fold takes the IDs of what it hides. */
export function spoilerFold(children: readonly TreeNode[], strings: Strings): TreeElement {
  const anchors: TreeElement[] = [];
  const hidden = mapTree(children, (element) => {
    const [tag, { id, ...attributes }] = element;
    if (id === undefined || KEEPS_ID.test(tag)) return undefined;
    anchors.push(['span', { id }]);
    return [[tag, { ...attributes, 'data-folded': id }, ...childrenOf(element)]];
  });
  const label: TreeElement = [
    'span',
    {},
    ...anchors,
    ['span', { class: 'wl-if-shut' }, strings.spoiler],
    ['span', { class: 'wl-if-open' }, strings.hideSpoiler],
  ];
  return ['details', { class: 'wl-spoiler' }, ['summary', { class: 'wl-glyph-eye' }, label], ...hidden];
}

/**
 * Where on the site a link may lead, or undefined if that is omitted. Of an article with an omitted section, only
 * a heading is known to be outside it, so any other anchor is dropped.
 */
export function placeOnSite(
  { id, locked, headings, titleId }: Article,
  anchor: string | undefined,
  { project, structure }: Registry,
): { readonly anchor?: string } | undefined {
  if (project.site.spoilers !== 'omit') return { anchor };
  if (locked) return undefined;
  if (anchor === undefined || anchor === titleId) return { anchor };
  const gates = structure.unlocks.map(({ target }) => target).filter((target) => target.startsWith(`${id}#`));
  if (gates.length === 0) return { anchor };
  const heading = headings.find((each) => each.id === anchor);
  if (heading === undefined) return {};
  return heading.sections.some((section) => gates.includes(`${id}#${section}`)) ? undefined : { anchor };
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

function foldSpoilers(tree: readonly TreeNode[], strings: Strings): readonly TreeNode[] {
  return replaceGated(tree, (gated) =>
    // A list may hold nothing but its items.
    gated[0] === 'li'
      ? ['li', gated[1], spoilerFold(childrenOf(gated), strings)]
      : spoilerFold([gated], strings),
  );
}

/** An article's body as the settings publish it. The fold of a locked one also holds its cover and summary. */
export function shownTree(
  { locked, summary }: Article,
  tree: readonly TreeNode[],
  cover: string | undefined,
  { spoilers }: SiteSettings,
  strings: Strings,
): readonly TreeNode[] {
  if (spoilers === 'omit') return withoutSpoilers(tree);
  const folded = foldSpoilers(tree, strings);
  if (!locked) return folded;
  const opening: TreeElement[] = [];
  if (cover) opening.push(['img', { class: 'wl-cover', src: cover, alt: '' }]);
  if (summary) opening.push(['p', { class: 'wl-lede' }, summary]);
  return [spoilerFold([...opening, ...folded], strings)];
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
