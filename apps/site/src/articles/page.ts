import { type Article, fold, printHtml, summaryOf, type TreeNode } from '@waylore/content';
import type { SiteEdition } from '../edition/edition.ts';
import { addressesFor } from '../edition/edition.ts';
import { frameOf } from '../frame/frame.ts';
import { pagerOf } from '../frame/menus.ts';
import { mdxTree } from '../mdx/links.ts';
import { Links } from '../pages/links.ts';
import type { Page, Target } from '../pages/page.ts';
import { languageTag } from '../strings/language-tag.ts';
import { statusLabel } from '../strings/strings.ts';
import type { ArticleView } from '../theme/view.ts';
import { connectionsOf } from './connections.ts';
import { addPermalinks, contentsOf } from './headings.ts';
import { shownTree, withoutSpoilers } from './spoilers.ts';

/** A wiki that declares no such language may still have a page in one. */
const OPENS_RIGHT_TO_LEFT = /^\P{L}*[\p{Script=Arabic}\p{Script=Hebrew}]/u;

/** A body opens with its H1 as a subtitle, which is not needed where the page shows that as its heading. */
function withoutHeading({ heading, locked }: Article, tree: readonly TreeNode[]): readonly TreeNode[] {
  const [first] = tree;
  return heading && !locked && typeof first === 'object' && first[1].class === 'subtitle'
    ? tree.slice(1)
    : tree;
}

export function groupsOf(article: Article, { listings }: SiteEdition): { category?: Target; tags: Target[] } {
  const tags = article.tags.flatMap((tag) => listings.tags.get(fold(tag)) ?? []);
  return { category: listings.categories.get(fold(article.category ?? '')), tags: [...new Set(tags)] };
}

/** An article's body, and the part of it that nothing withholds. A locked article has no such part. */
export async function treesOf(
  article: Article,
  edition: SiteEdition,
  links = new Links(edition.site, article.url),
): Promise<{ whole: readonly TreeNode[]; open: readonly TreeNode[] | undefined }> {
  const whole =
    article.kind === 'mdx'
      ? mdxTree(article, edition, links)
      : await edition.site.registry.body(article, addressesFor(edition, links));
  return { whole, open: article.locked ? undefined : withoutSpoilers(whole) };
}

export function descriptionOf(article: Article, open: readonly TreeNode[] | undefined): string | undefined {
  return open && (summaryOf(article, open).text || undefined);
}

async function viewOf(article: Article, edition: SiteEdition): Promise<ArticleView> {
  const { title, titleId, url, editUrl, locked, hide } = article;
  const { site, strings } = edition;
  const { project } = site.registry;
  const links = new Links(site, url);
  const { whole, open } = await treesOf(article, edition, links);
  const linked = addPermalinks(withoutHeading(article, whole), strings.permalink);
  const cover = links.asset(article.cover);
  const { category, tags } = groupsOf(article, edition);
  const fallback = project.locales.find(({ code }) => code === article.fallback);
  const permalink = edition.permalinkOf(article);
  return {
    frame: frameOf(edition, { title, url, article, description: descriptionOf(article, open) }, links),
    title: (locked ? undefined : article.heading) ?? title,
    titleId,
    editUrl,
    html: printHtml(shownTree(article, linked, cover, project.site, strings)),
    contents: open && !hide.includes('toc') ? contentsOf(open) : [],
    live: article.kind === 'mdx',
    summary: locked ? undefined : article.summary,
    cover: locked ? undefined : cover,
    status: statusLabel(article.status, strings),
    fallback: fallback && languageTag(fallback.code),
    dir:
      fallback?.dir ?? (edition.locale.dir === 'ltr' && OPENS_RIGHT_TO_LEFT.test(title) ? 'rtl' : undefined),
    category: category && links.to(category),
    tags: hide.includes('tags') ? [] : tags.map((tag) => links.to(tag)),
    connections: hide.includes('connections') ? undefined : connectionsOf(article, edition, links),
    permalink: permalink && links.href(permalink),
    ...pagerOf(edition.navigation, article, links),
  };
}

export function articlePage(edition: SiteEdition, article: Article): Page {
  const print = async (): Promise<string> =>
    edition.site.prebuilt.theme.article(await viewOf(article, edition));
  return { url: article.url, inSitemap: true, print };
}
