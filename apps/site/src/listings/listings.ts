import type { Article } from '@waylore/content';
import { backlinksOf, MOST_BACKLINKS } from '../articles/connections.ts';
import type { EditionContent, Listings } from '../edition/edition.ts';
import { holding, type Listed, type Listing, paginate } from '../edition/listing.ts';
import type { NavNode, Subject } from '../edition/navigation.ts';
import { MOST_SIBLINGS } from '../frame/menus.ts';
import { slugOf, type UrlSpace } from '../pages/urls.ts';
import { listGroups } from './groups.ts';

const MOST_SOURCES = 5;

function childrenOf({ children }: NavNode): Listed[] {
  return children.map((node) => ({ node }));
}

/** The page of each folder that has no index of its own. */
function listFolders({ articles }: EditionContent, space: UrlSpace): Map<Article, Listing> {
  const folders = [...articles.values()].filter(({ kind }) => kind === 'index');
  return new Map(
    folders.map((folder) => {
      const entries = (folder.entries ?? [])
        .flatMap((id) => articles.get(id) ?? [])
        .map((article) => ({ article }));
      return [
        folder,
        paginate({ title: folder.title, url: folder.url, article: folder, ...holding(entries) }, space),
      ];
    }),
  );
}

function listLongSections(
  { navigation, prefix, strings }: EditionContent,
  folders: ReadonlyMap<Article, Listing>,
  space: UrlSpace,
): Map<NavNode, Listing> {
  const long = [navigation.root, ...navigation.nodes].filter(
    ({ children }) => children.length > MOST_SIBLINGS,
  );
  const listingOf = (node: NavNode): Listing => {
    const url = space.claim(node.parent ? `${prefix}pages/${slugOf(node.title)}` : `${prefix}pages`);
    return paginate({ title: node.title || strings.pages, url, node, ...holding(childrenOf(node)) }, space);
  };
  return new Map(long.map((node) => [node, (node.article && folders.get(node.article)) ?? listingOf(node)]));
}

function listLongBacklinks(content: EditionContent, space: UrlSpace): Map<string, Listing> {
  const listings = new Map<string, Listing>();
  for (const parent of content.articles.values()) {
    if (parent.kind === 'index' || parent.backlinks.length <= MOST_BACKLINKS) continue;
    const entries = backlinksOf(parent, content).map((article) => ({ article }));
    if (entries.length <= MOST_BACKLINKS) continue;
    const url = space.claim(`${content.prefix}links/${slugOf(parent.id)}`);
    listings.set(
      parent.id,
      paginate(
        { title: parent.title, url, kicker: content.strings.backlinks, parent, ...holding(entries) },
        space,
      ),
    );
  }
  return listings;
}

function listWanted(
  { edition, articles, prefix, strings }: EditionContent,
  space: UrlSpace,
): Listing | undefined {
  const entries = edition.wanted.flatMap(({ name, from }) => {
    const sources = from.flatMap((id) => articles.get(id) ?? []).filter(({ locked }) => !locked);
    return sources.length > 0 ? [{ wanted: name, sources: sources.slice(0, MOST_SOURCES) }] : [];
  });
  if (entries.length === 0) return undefined;
  return paginate({ title: strings.wanted, url: space.claim(`${prefix}wanted`), ...holding(entries) }, space);
}

/** A home page for a wiki whose author wrote none. */
function listHome(
  { site, prefix, navigation }: EditionContent,
  space: UrlSpace,
  world: Subject | undefined,
): Listing | undefined {
  if (!space.take(prefix)) return undefined;
  const { name, description } = site.registry.project.site;
  const entries = [...childrenOf(navigation.root), ...(world ? [{ page: world }] : [])];
  return paginate({ title: name, url: prefix, description, ...holding(entries) }, space);
}

/** Every page that is a list, each at a URL that no author uses, and those of them that the sidebar offers. */
export function planListings(
  content: EditionContent,
  space: UrlSpace,
  world: Subject | undefined,
): { listings: Listings; overviews: Listing[] } {
  const { strings } = content;
  const home = listHome(content, space, world);
  const folders = listFolders(content, space);
  const categories = listGroups(
    content,
    {
      folder: 'categories',
      singular: strings.category,
      plural: strings.categories,
      namesOf: ({ category }) => (category ? [category] : []),
    },
    space,
  );
  const tags = listGroups(
    content,
    { folder: 'tags', singular: strings.tag, plural: strings.tags, namesOf: ({ tags }) => tags },
    space,
  );
  const wanted = listWanted(content, space);
  const sections = listLongSections(content, folders, space);
  const backlinks = listLongBacklinks(content, space);
  const overviews = [categories.overview, tags.overview, wanted].filter((listing) => listing !== undefined);
  const others = [folders, categories.byKey, tags.byKey, sections, backlinks].flatMap((map) => [
    ...map.values(),
  ]);
  const all = [...new Set([...(home ? [home] : []), ...overviews, ...others])];
  return {
    overviews,
    listings: { all, tags: tags.byKey, categories: categories.byKey, sections, backlinks, wanted },
  };
}
