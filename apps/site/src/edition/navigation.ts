import type { Article, Edition, NavItem } from '@waylore/content';
import type { Target } from '../pages/page.ts';

export interface NavNode {
  readonly title: string;
  readonly article: Article | undefined;
  /** An address outside the wiki. */
  readonly href: string | undefined;
  readonly parent: NavNode | undefined;
  readonly children: readonly NavNode[];
  /** Its place among its siblings. */
  readonly position: number;
}

export interface Navigation {
  readonly root: NavNode;
  /** Every node but the root, in reading order. */
  readonly nodes: readonly NavNode[];
  /** The nodes at which an article first appears. */
  readonly order: readonly NavNode[];
  /** Where in `order` each article is, by ID. */
  readonly places: ReadonlyMap<string, number>;
}

/** A page, and where it stands in the navigation. */
export interface Subject extends Target {
  readonly description?: string | undefined;
  /** The article that the page shows, which places it in the navigation and in other languages. */
  readonly article?: Article | undefined;
  /** Its place in the navigation, where no article gives that. */
  readonly node?: NavNode | undefined;
  /** The page above it, where the navigation does not hold it. */
  readonly parent?: Target | undefined;
}

function addChildren(
  parent: NavNode & { children: NavNode[] },
  items: readonly NavItem[],
  articles: ReadonlyMap<string, Article>,
): NavNode {
  for (const { title, id, href, children } of items) {
    const article = id === undefined ? undefined : articles.get(id);
    const position = parent.children.length;
    const node = addChildren({ title, article, href, parent, position, children: [] }, children, articles);
    if (article || href || node.children.length > 0) parent.children.push(node);
  }
  return parent;
}

/** A section may bear the title of an index that is omitted. It then takes the name that its URLs show anyway. */
function withoutOmittedTitles(
  items: readonly NavItem[],
  edition: Edition,
  published: ReadonlyMap<string, Article>,
): NavItem[] {
  return items.map(({ id = '', title, children, ...item }) => {
    const omitted = published.has(id) ? undefined : edition.articles.get(id);
    const folder = omitted?.url
      .replace(/(\/|\/index\.html|\.html)$/, '')
      .split('/')
      .at(-1);
    return {
      ...item,
      id,
      title: omitted?.title === title ? (folder ?? '') : title,
      children: withoutOmittedTitles(children, edition, published),
    };
  });
}

function addDescendants(nodes: NavNode[], { children }: NavNode): NavNode[] {
  for (const child of children) {
    nodes.push(child);
    addDescendants(nodes, child);
  }
  return nodes;
}

/** An edition's navigation, without the entries whose articles are not published. */
export function createNavigation(edition: Edition, articles: ReadonlyMap<string, Article>): Navigation {
  const omitsSome = articles.size < edition.articles.size;
  const items = omitsSome ? withoutOmittedTitles(edition.nav, edition, articles) : edition.nav;
  const top = {
    title: '',
    article: undefined,
    href: undefined,
    parent: undefined,
    position: 0,
    children: [],
  };
  const root = addChildren(top, items, articles);
  const nodes = addDescendants([], root);
  const order: NavNode[] = [];
  const places = new Map<string, number>();
  for (const node of nodes) {
    if (node.article && !places.has(node.article.id)) places.set(node.article.id, order.push(node) - 1);
  }
  return { root, nodes, order, places };
}

/** The nodes from the top level down to this one. */
export function trailTo(node: NavNode | undefined): NavNode[] {
  return node?.parent ? [...trailTo(node.parent), node] : [];
}

/** The node that a click on this one opens: itself, or the first page of a section that has no index. */
export function openingOf(node: NavNode): NavNode {
  const [first] = node.children;
  return node.article || node.href || !first ? node : openingOf(first);
}
