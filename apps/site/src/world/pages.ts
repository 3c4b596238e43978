import { type EntryRef, printHtml, type TreeNode } from '@waylore/content';
import { spoilerFold } from '../articles/spoilers.ts';
import type { EditionContent, SiteEdition } from '../edition/edition.ts';
import type { Subject } from '../edition/navigation.ts';
import { frameOf } from '../frame/frame.ts';
import { Links } from '../pages/links.ts';
import type { Page, Target } from '../pages/page.ts';
import { slugOf, type UrlSpace } from '../pages/urls.ts';
import { entryBody, frontBody, type WorldLinks } from './bodies.ts';
import { type EntryPage, type KindListing, listingsOf } from './listings.ts';

/** A published world in one language, with a URL for each of its pages. */
export interface PlacedWorld {
  readonly front: Subject;
  readonly listings: readonly KindListing[];
  /** By `keyOf`. */
  readonly entries: ReadonlyMap<string, EntryPage & EntryRef & Target>;
}

const keyOf = ({ kind, id }: EntryRef): string => `${kind}/${id}`;

/** A world stands under its title, since many a wiki has a `world/` folder of its own. */
export function placeWorld(
  { site, prefix, strings, locale }: EditionContent,
  space: UrlSpace,
): PlacedWorld | undefined {
  const world = site.registry.world?.inLanguage(locale.code);
  if (!world?.publish) return undefined;
  const { title, description } = world.data;
  const url = space.claim(prefix + slugOf(site.registry.world?.data.title ?? 'world'));
  const listings = listingsOf(world, strings);
  const entries = listings.flatMap(({ kind, entries }) =>
    entries.map((entry) => ({
      ...entry,
      kind,
      url: space.claim(`${url}${slugOf(kind)}/${slugOf(entry.id)}`),
    })),
  );
  return {
    front: { title: title ?? strings.world, description, url },
    listings,
    entries: new Map(entries.map((entry) => [keyOf(entry), entry])),
  };
}

function worldLinks({ entries }: PlacedWorld, { articles }: SiteEdition, links: Links): WorldLinks {
  return {
    titleOf: (entry) => entries.get(keyOf(entry))?.title ?? entry.id,
    addressOf(target) {
      if ('file' in target) return links.asset(target.file);
      const page = 'entry' in target ? entries.get(keyOf(target.entry)) : articles.get(target.article);
      return page && links.href(page.url);
    },
  };
}

/** A page for each entry, and one with the map. All of a world is a spoiler, so none is in search or the sitemap. */
export function worldPages(edition: SiteEdition, placed: PlacedWorld | undefined): Page[] {
  const { site, strings } = edition;
  const world = site.registry.world?.inLanguage(edition.locale.code);
  if (!world || !placed) return [];

  const page = (subject: Subject, body: (links: WorldLinks) => TreeNode[] | Promise<TreeNode[]>): Page => {
    const print = async (): Promise<string> => {
      const links = new Links(site, subject.url);
      return site.prebuilt.theme.article({
        frame: { ...frameOf(edition, subject, links), hide: ['toc'] },
        title: subject.title,
        summary: subject.description,
        html: printHtml([spoilerFold(await body(worldLinks(placed, edition, links)), strings)]),
      });
    };
    return { url: subject.url, inSitemap: false, print };
  };
  return [
    page(placed.front, (links) => frontBody(world, placed.listings, strings, links)),
    ...Array.from(placed.entries.values(), (entry) =>
      page({ title: entry.title, url: entry.url, parent: placed.front }, (links) =>
        entryBody(world, entry, links),
      ),
    ),
  ];
}
