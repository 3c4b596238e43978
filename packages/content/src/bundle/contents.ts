import type { Category } from '@waylore/runtime';
import { fold } from '../files/paths.ts';
import { remembered } from '../maps.ts';
import type { Article, Edition, NavItem } from '../registry.ts';

/** Each article of the navigation, in order, with the innermost section that holds it. */
function* inOrder(
  items: readonly NavItem[],
  section: NavItem | undefined,
): Generator<[string, NavItem | undefined]> {
  for (const item of items) {
    const holder = item.children.length > 0 ? item : section;
    if (item.id !== undefined) yield [item.id, holder];
    yield* inOrder(item.children, holder);
  }
}

/**
 * Groups the articles by `category`, in the order of the navigation. In a wiki that uses no categories,
 * the navigation's sections are the groups.
 */
export function contentsOf(articles: readonly Article[], edition: Edition): Category[] {
  const sections = new Map(inOrder(edition.nav, undefined));
  const ranks = new Map([...sections.keys()].map((id, rank) => [id, rank]));
  const rankOf = ({ id }: Article): number => ranks.get(id) ?? ranks.size;
  const hasCategories = articles.some(
    ({ id, category }) => category !== undefined && !edition.scripts.has(id),
  );
  const nameOf = ({ id, category }: Article): string => {
    if (hasCategories) return category ?? '';
    const section = sections.get(id);
    return section && !edition.articles.get(section.id ?? '')?.locked ? section.title : '';
  };

  const listed = [...articles.entries()]
    .filter(([, { id, kind }]) => kind !== 'index' && !edition.scripts.has(id))
    .sort(([, a], [, b]) => rankOf(a) - rankOf(b));
  const categories = new Map<string, { name: string; articles: number[] }>();
  for (const [position, article] of listed) {
    const name = nameOf(article);
    remembered(categories, fold(name), () => ({ name, articles: [] })).articles.push(position);
  }
  const orderOf = (position: number): number => articles[position]?.sortOrder ?? Number.MAX_VALUE;
  for (const category of categories.values()) category.articles.sort((a, b) => orderOf(a) - orderOf(b));
  return [...categories.values()];
}
