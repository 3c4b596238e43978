import { type Addresses, printHtml, type Registry, type TreeNode } from '@waylore/content';
import { addPermalinks, contentsOf } from '../articles/headings.ts';
import { spoilerFold } from '../articles/spoilers.ts';
import { worldPages } from '../world/pages.ts';
import { frameOf } from './frame.ts';
import { addressesFor, Links } from './links.ts';
import type { EditionContent, Page, SiteEdition, Target } from './page.ts';
import { slugOf, type UrlSpace } from './urls.ts';

export interface SupplementLinks {
  /** The address of a page of the same supplement, by its `path`. */
  page(path: string): string;
  readonly addresses: Addresses;
}

export interface SupplementPage {
  /** Empty for the front page, which the sidebar links to; else like `rooms/hall`. */
  readonly path: string;
  readonly title: string;
  /** Whether its body stands behind a fold. */
  readonly spoiler: boolean;
  body(links: SupplementLinks): readonly TreeNode[] | Promise<readonly TreeNode[]>;
}

/** Pages that are not articles. They stay out of search and previews. */
export interface Supplement {
  /** Where it would like to be. It moves aside for an author's page. */
  readonly folder: string;
  readonly pages: readonly SupplementPage[];
}

const SOURCES: readonly ((registry: Registry) => Supplement | undefined)[] = [worldPages];

export interface PlacedSupplement {
  readonly front: Target;
  readonly pages: ReadonlyMap<string, SupplementPage & Target>;
}

export function placeSupplements({ site, prefix }: EditionContent, space: UrlSpace): PlacedSupplement[] {
  return SOURCES.flatMap((source) => source(site.registry) ?? []).map(({ folder, pages }) => {
    const url = space.claim(prefix + folder);
    const urlOf = (path: string): string =>
      path ? space.claim(url + path.split('/').map(slugOf).join('/')) : url;
    const placed = new Map(pages.map((page) => [page.path, { ...page, url: urlOf(page.path) }]));
    return { front: { title: placed.get('')?.title ?? folder, url }, pages: placed };
  });
}

export function supplementPages(edition: SiteEdition, { front, pages }: PlacedSupplement): Page[] {
  const print = async ({ path, title, url, spoiler, body }: SupplementPage & Target): Promise<Uint8Array> => {
    const links = new Links(edition.site, url);
    const tree = await body({
      page: (to) => links.href((pages.get(to) ?? front).url),
      addresses: addressesFor(edition, links),
    });
    const dressed = addPermalinks(tree, edition.strings.permalink);
    return edition.site.prebuilt.theme.article({
      frame: {
        ...frameOf(edition, { title, url, parent: path ? front : undefined }, links),
        hide: spoiler ? ['toc'] : [],
      },
      title,
      html: printHtml(spoiler ? [spoilerFold(dressed, edition.strings)] : dressed),
      contents: spoiler ? [] : contentsOf(tree),
    });
  };
  return [...pages.values()].map((page) => ({
    url: page.url,
    inSitemap: !page.spoiler,
    draft: () => ({ print: () => print(page) }),
  }));
}
