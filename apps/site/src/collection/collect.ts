import {
  type Addresses,
  type Article,
  type Edition,
  isAbsoluteUrl,
  printHtml,
  type Registry,
  summaryOf,
  type TreeNode,
} from '@waylore/content';
import { factsOf } from '../articles/facts.ts';
import { headingsOf } from '../articles/headings.ts';
import { placeOnSite, publishedArticles, shownTree, withoutSpoilers } from '../articles/spoilers.ts';
import { withheldAssets } from '../build/assets.ts';
import { createNavigation } from '../edition/navigation.ts';
import { stringsFor } from '../strings/strings.ts';
import type { ArticleFacts } from '../theme/props.ts';
import type { ContentsEntry } from '../theme/view.ts';

/** Where another site puts the wiki. */
export interface Placement {
  /** The address of the page with this slug. */
  page(slug: string): string;
  /** The address of the file with this path, as `Collection.files` has it. */
  file(path: string): string;
}

export interface CollectionEntry extends ArticleFacts {
  readonly locale: string;
  readonly fallback: string | undefined;
  /** Its URL below the wiki's base, without slashes at its ends. The front page's is empty. */
  readonly slug: string;
  readonly href: string;
  /** Its place in its language's navigation, if that has it. */
  readonly order: number | undefined;
  readonly description: string | undefined;
  readonly cover: string | undefined;
  readonly titleId: string | undefined;
  readonly html: string;
  readonly headings: readonly ContentsEntry[];
}

export interface Collection {
  readonly entries: readonly CollectionEntry[];
  /** The files of the project that the entries use, each with its path. */
  readonly files: ReadonlyMap<string, string>;
}

function slugOf({ url }: Article): string {
  return url.replace(/(^|\/)index\.html$|\.html$|\/$/, '');
}

async function entriesOf(
  edition: Edition,
  registry: Registry,
  page: Placement['page'],
  addressOf: (file: string) => string,
): Promise<CollectionEntry[]> {
  const { site } = registry.project;
  const strings = stringsFor(edition.locale, registry);
  // Only Waylore's own site builds an `.mdx` page.
  const articles = new Map([...publishedArticles(edition, site)].filter(([, { kind }]) => kind !== 'mdx'));
  const { places } = createNavigation(edition, articles);
  const addresses: Addresses = {
    article(target, anchor) {
      const place = articles.has(target.id) ? placeOnSite(target, anchor, registry) : undefined;
      const hash = place?.anchor ? `#${encodeURIComponent(place.anchor)}` : '';
      return place && { href: page(slugOf(target)) + hash };
    },
    asset: (file, attribute) => ({ [attribute]: addressOf(file) }),
  };
  const listOf = (ids: readonly string[]): TreeNode => [
    'ul',
    {},
    ...ids
      .flatMap((id) => articles.get(id) ?? [])
      .map((each): TreeNode => ['li', {}, ['a', { href: page(slugOf(each)) }, each.title]]),
  ];

  const entries: CollectionEntry[] = [];
  for (const article of articles.values()) {
    const { locale, fallback, titleId, locked } = article;
    const tree = article.entries ? [listOf(article.entries)] : await registry.body(article, addresses);
    const open = locked ? undefined : withoutSpoilers(tree);
    const cover = article.cover && addressOf(article.cover);
    entries.push({
      ...factsOf(article),
      locale,
      fallback,
      titleId,
      slug: slugOf(article),
      href: page(slugOf(article)),
      order: places.get(article.id),
      description: open && (summaryOf(article, open).text || undefined),
      cover: open && cover,
      html: printHtml(shownTree(article, tree, cover, site, strings)),
      headings: headingsOf(open ?? []),
    });
  }
  return entries;
}

/** The articles for a site that is not ours. It gets what ours would publish, and folds or omits the same. */
export async function collect(registry: Registry, placement: Placement): Promise<Collection> {
  const files = new Map<string, string>();
  const addressOf = (file: string): string => {
    if (isAbsoluteUrl(file)) return file;
    const path = registry.assets.get(file);
    if (path === undefined) return '';
    files.set(file, path);
    return placement.file(path);
  };
  const entries: CollectionEntry[][] = [];
  for (const edition of registry.editions)
    entries.push(await entriesOf(edition, registry, placement.page, addressOf));
  for (const file of await withheldAssets(registry)) if (file) files.delete(file);
  return { entries: entries.flat(), files };
}
