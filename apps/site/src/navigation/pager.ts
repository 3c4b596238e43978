import type { Article } from '@waylore/content';
import type { Links } from '../pages/links.ts';
import type { Link } from '../theme/view.ts';
import type { Navigation } from './navigation.ts';
import { hrefOf } from './sidebar.ts';

export function pagerOf(
  navigation: Navigation,
  article: Article,
  links: Links,
): Record<'previous' | 'next', Link | undefined> {
  const neighbours = article.hide.includes('footer') ? [] : (navigation.neighbours.get(article.id) ?? []);
  const [previous, next] = neighbours.map((node) => node && { title: node.title, href: hrefOf(node, links) });
  return { previous, next };
}
