import type { Edition, Locale } from '@waylore/content';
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
import { permalinkPages } from './permalinks.ts';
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

/** Adds the edition to `editions`, which is whole before any page is drafted. */
function pagesOf(content: EditionContent, space: UrlSpace, editions: SiteEdition[]): Page[] {
  const { pages: byId, permalinks } = permalinkPages(content, space);
  const world = placeWorld(content, space);
  const { listings, overviews } = planListings(content, space, world?.front);
  const explore = world ? [world.front, ...overviews] : overviews;
  const inWorld = world ? [world.front, ...world.entries.values()] : [];
  const generated = new Set([...listings.all.flatMap(({ urls }) => urls), ...inWorld.map(({ url }) => url)]);
  const edition: SiteEdition = { ...content, listings, permalinks, explore, generated, editions };
  editions.push(edition);
  const written = [...content.articles.values()].filter(({ kind }) => kind !== 'index');
  return [
    ...written.map((article) => articlePage(edition, article)),
    ...listings.all.flatMap((listing) => listingPages(edition, listing)),
    ...worldPages(edition, world),
    ...byId,
    ...notFoundPage(edition, space),
  ];
}

/** Every page of a site. Authors' URLs are taken first, so that no generated page can displace one. */
export function planPages(site: Site): Page[] {
  const { editions, project, assets } = site.registry;
  const contents = editions.map((edition, index) =>
    contentOf(site, edition, project.locales[index] ?? project.locales[0]),
  );
  const space = new UrlSpace();
  for (const { articles } of contents) for (const { url } of articles.values()) space.take(url);
  for (const path of assets.values()) space.take(path);
  const moved = movedPages(site, space);
  const planned: SiteEdition[] = [];
  return [...contents.flatMap((content) => pagesOf(content, space, planned)), ...moved];
}
