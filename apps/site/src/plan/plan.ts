import { type Edition, type Locale, once } from '@waylore/content';
import { articlePage } from '../articles/page.ts';
import { publishedArticles } from '../articles/spoilers.ts';
import type { EditionContent, SiteEdition } from '../edition/edition.ts';
import { createNavigation } from '../edition/navigation.ts';
import { planListings } from '../listings/listings.ts';
import { listingPages } from '../listings/pages.ts';
import { prefixOf } from '../pages/links.ts';
import type { Page, Site } from '../pages/page.ts';
import { UrlSpace } from '../pages/urls.ts';
import { languageTag } from '../strings/language-tag.ts';
import { stringsFor } from '../strings/strings.ts';
import { placeWorld, worldPages } from '../world/pages.ts';
import { notFoundPage } from './not-found.ts';
import { PERMALINKS, permalinkOf, permalinkPages } from './permalinks.ts';
import { movedPages } from './redirects.ts';

function contentOf(site: Site, edition: Edition, locale: Locale): EditionContent {
  const articles = publishedArticles(edition, site.registry.project.site);
  return {
    site,
    edition,
    locale,
    articles,
    lang: languageTag(locale.code),
    prefix: prefixOf(site, locale.code),
    strings: stringsFor(locale.code, site.registry),
    navigation: createNavigation(edition, articles),
  };
}

/** Adds the edition to `editions`, which is whole before any page is printed. */
function pagesOf(content: EditionContent, space: UrlSpace, editions: SiteEdition[]): Page[] {
  const world = placeWorld(content, space);
  const { listings, overviews } = planListings(content, space, world?.front);
  const explore = world ? [world.front, ...overviews] : overviews;
  const inWorld = world ? [world.front, ...world.entries.values()] : [];
  const generated = new Set([...listings.all.flatMap(({ urls }) => urls), ...inWorld.map(({ url }) => url)]);
  const edition: SiteEdition = {
    ...content,
    listings,
    explore,
    generated,
    editions,
    permalinkOf: (article) => permalinkOf(article, content.prefix, space),
  };
  editions.push(edition);
  const written = [...content.articles.values()].filter(({ kind }) => kind !== 'index');
  return [
    ...written.map((article) => articlePage(edition, article)),
    ...listings.all.flatMap((listing) => listingPages(edition, listing)),
    ...worldPages(edition, world),
    ...notFoundPage(edition, space),
  ];
}

export interface Plan {
  readonly editions: readonly SiteEdition[];
  pages(): Page[];
  /** The page that has this file. */
  pageAt(path: string): Page | undefined;
}

/** Every page of a site. Authors' URLs are taken first, so that no generated page can displace one. */
export function planSite(site: Site): Plan {
  const { editions, project, assets } = site.registry;
  const contents = editions.map((edition, index) =>
    contentOf(site, edition, project.locales[index] ?? project.locales[0]),
  );
  const space = new UrlSpace();
  for (const { articles } of contents) for (const { url } of articles.values()) space.take(url);
  for (const path of assets.values()) space.take(path);
  const moved = movedPages(site, space);
  const planned: SiteEdition[] = [];
  const pages = contents.flatMap((content) => pagesOf(content, space, planned)).concat(moved);
  // There is one for each article, and the development server is seldom asked for any.
  const permalinks = once(() => contents.flatMap((content) => permalinkPages(content, space)));
  return {
    editions: planned,
    pages: () => pages.concat(permalinks()),
    pageAt(path) {
      const folder = path.replace(/(?<=^|\/)index\.html$/, '');
      const isAt = ({ url }: Page): boolean => url === folder || url === path;
      return pages.find(isAt) ?? (path.includes(PERMALINKS) ? permalinks().find(isAt) : undefined);
    },
  };
}
