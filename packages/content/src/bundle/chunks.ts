import type {
  ArticleBody,
  ArticleSummary,
  Attributes,
  BundleFiles,
  Passage,
  TreeElement,
  TreeNode,
} from '@waylore/runtime';
import { encodePath, isAbsoluteUrl } from '../files/paths.ts';
import { mapTree } from '../markdown/tree.ts';
import type { Addresses, Article, Edition, Registry } from '../registry.ts';
import { passagesOf } from '../wiki/render/passages.ts';
import { summaryOf } from '../wiki/render/summary.ts';
import type { CompiledWorld } from '../world/compile.ts';
import type { AddressProse } from '../world/trees.ts';

/** Where a file of the project is in the bundle, unencoded. A world's file that no page shows has no path on the site. */
export function assetPath(file: string, { assets }: Registry): string {
  return `assets/${assets.get(file) ?? `_files/${file}`}`;
}

/** The game links by ID. A page outside the game is on the site, if that has an address. */
function gameAddresses(registry: Registry): Addresses {
  const siteUrl = registry.project.site.url;
  return {
    article({ id, url, inGame }, anchor): Attributes | undefined {
      if (inGame) return { 'data-article': id, ...(anchor && { 'data-anchor': anchor }) };
      const fragment = anchor ? `#${encodeURIComponent(anchor)}` : '';
      return siteUrl === undefined ? undefined : { href: siteUrl + encodePath(url) + fragment };
    },
    asset: (file, attribute) => ({
      [attribute]: encodePath(assetPath(file, registry)),
      'data-asset': attribute,
    }),
  };
}

export const CHUNK_SIZE = 16;
/** So that opening an article costs the same however many others link to it. */
const MAX_BACKLINKS = 100;

/** What the files of one chunk hold. */
export interface Chunk {
  readonly bodies: readonly ArticleBody[];
  readonly summaries: readonly ArticleSummary[];
  readonly passages: readonly (readonly Passage[])[];
}

/** A game loads nothing from another site unless the player asks for it. */
function frameAsLink([tag, { src, title }]: TreeElement): TreeNode[] | undefined {
  if (tag !== 'iframe') return undefined;
  return src ? [['a', { href: src }, title || src]] : [];
}

/** An empty list is left out of a bundle. */
export function some<Item>(items: readonly Item[]): readonly Item[] | undefined {
  return items.length > 0 ? items : undefined;
}

function bodyWith(
  tree: readonly TreeNode[],
  article: Article,
  edition: Edition,
  registry: Registry,
): ArticleBody {
  const { cover, tags, fallback } = article;
  const isInGame = (id: string): boolean => edition.articles.get(id)?.inGame ?? false;
  const backlinks = article.backlinks.filter(({ id }) => isInGame(id)).slice(0, MAX_BACKLINKS);
  return {
    tree,
    cover: cover === undefined || isAbsoluteUrl(cover) ? cover : encodePath(assetPath(cover, registry)),
    tags: some(tags),
    related: some(article.related.filter(isInGame)),
    backlinks: some(backlinks.map(({ id, gates }) => ({ id, gates: some(gates) }))),
    fallback,
  };
}

export async function chunkOf(
  articles: readonly Article[],
  edition: Edition,
  registry: Registry,
): Promise<Chunk> {
  const addresses = gameAddresses(registry);
  const isScript = ({ id }: Article): boolean => edition.scripts.has(id);
  const drawn = await Promise.all(
    articles.map(async (article) => ({
      article,
      tree: mapTree(await registry.body(article, addresses), frameAsLink),
    })),
  );
  return {
    bodies: drawn.map(({ article, tree }) => bodyWith(tree, article, edition, registry)),
    summaries: drawn.map(({ article, tree }) =>
      isScript(article) ? { text: '' } : summaryOf(article, tree),
    ),
    passages: drawn.map(({ article, tree }) =>
      article.kind === 'index' || isScript(article) ? [] : passagesOf(article, tree),
    ),
  };
}

/** The game has no page for a world's entry, so a link to one is its words. */
export async function worldProse(world: CompiledWorld, registry: Registry): Promise<BundleFiles['prose']> {
  const addresses = gameAddresses(registry);
  const address: AddressProse = (target, attribute) => {
    if ('entry' in target) return undefined;
    if ('file' in target) return addresses.asset(target.file, attribute);
    const article = registry.editions[0].articles.get(target.article);
    return article && addresses.article(article, target.anchor);
  };
  const trees = new Map<string, TreeNode[]>();
  for (const each of world.texts) {
    if (!trees.has(each.text)) trees.set(each.text, mapTree(await world.tree(each, address), frameAsLink));
  }
  return Object.fromEntries(trees);
}
