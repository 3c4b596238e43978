import { type Article, isAbsoluteUrl } from '@waylore/content';
import type { SiteEdition } from '../edition/edition.ts';
import { type Navigation, type NavNode, openingOf } from '../edition/navigation.ts';
import type { Links } from '../pages/links.ts';
import type { Target } from '../pages/page.ts';
import { withCount } from '../strings/count.ts';
import { statusLabel } from '../strings/strings.ts';
import type { Link, MenuLink, SidebarEntry } from '../theme/view.ts';

/** A longer section shows this many entries around the open one, and a link to the rest. */
export const MOST_SIBLINGS = 40;
/** A navigation up to this size is sent whole, so that any section unfolds in place. */
const MOST_UNPRUNED = 80;
/** More would not fit in a row, so a site with more keeps its sections in the sidebar. */
const MOST_TABS = 12;

export function hrefOf(node: NavNode, links: Links): string {
  const { article, href = '' } = openingOf(node);
  if (article) return links.href(article.url);
  return isAbsoluteUrl(href) || href.startsWith('/') ? href : links.root + href;
}

function siblingsAround(siblings: readonly NavNode[], open: NavNode | undefined): readonly NavNode[] {
  const centred = (open?.position ?? 0) - MOST_SIBLINGS / 2;
  const start = Math.max(0, Math.min(centred, siblings.length - MOST_SIBLINGS));
  return siblings.slice(start, start + MOST_SIBLINGS);
}

export function sidebarOf(edition: SiteEdition, trail: readonly NavNode[], links: Links): SidebarEntry[] {
  const { navigation, listings, strings } = edition;
  const whole = navigation.nodes.length <= MOST_UNPRUNED;

  const entryOf = (node: NavNode): SidebarEntry => {
    const open = trail.includes(node);
    const isSection = node.children.length > 0;
    const pruned = isSection && !open && !whole;
    return {
      title: node.title,
      href: pruned || node.article || node.href ? hrefOf(node, links) : undefined,
      status: statusLabel(node.article?.status, strings),
      current: node === trail.at(-1),
      open,
      kind: pruned ? 'pruned' : undefined,
      children: isSection && !pruned ? entriesOf(node) : [],
    };
  };

  const entriesOf = (section: NavNode): SidebarEntry[] => {
    const open = trail.find(({ parent }) => parent === section);
    const entries = siblingsAround(section.children, open).map(entryOf);
    const rest = listings.sections.get(section);
    if (!rest) return entries;
    const title = withCount(strings.allPages, section.children.length);
    return [...entries, { title, href: links.href(rest.url), kind: 'more', children: [] }];
  };

  return entriesOf(navigation.root);
}

export function tabsOf({ root }: Navigation, trail: readonly NavNode[], links: Links): MenuLink[] {
  if (root.children.length > MOST_TABS) return [];
  return root.children.map((node) => ({
    title: node.title,
    href: hrefOf(node, links),
    current: node === trail[0],
  }));
}

export function breadcrumbsOf(
  { strings, prefix }: SiteEdition,
  trail: readonly NavNode[],
  parent: Target | undefined,
  links: Links,
): Link[] {
  const above = trail.slice(0, -1).filter(({ article }) => article?.url !== prefix);
  return [
    { title: strings.home, href: links.href(prefix) },
    ...above.map((node) => ({ title: node.title, href: hrefOf(node, links) })),
    ...(parent ? [links.to(parent)] : []),
  ];
}

export function pagerOf(
  { places, order }: Navigation,
  article: Article,
  links: Links,
): Record<'previous' | 'next', Link | undefined> {
  const at = article.hide.includes('footer') ? undefined : places.get(article.id);
  const neighbours = at === undefined ? [] : [order[at - 1], order[at + 1]];
  const [previous, next] = neighbours.map((node) => node && { title: node.title, href: hrefOf(node, links) });
  return { previous, next };
}
