import { type Article, fold, passagesOf, printHtml, summaryOf, type TreeNode } from '@waylore/content';
import type { SiteEdition } from '../edition/edition.ts';
import { addressesFor } from '../edition/edition.ts';
import { frameOf } from '../frame/frame.ts';
import { pagerOf } from '../frame/menus.ts';
import { mdxTree } from '../mdx/links.ts';
import { Links } from '../pages/links.ts';
import type { Draft, Page, SearchEntry, Target } from '../pages/page.ts';
import { languageTag } from '../strings/language-tag.ts';
import { statusLabel } from '../strings/strings.ts';
import type { ArticleView } from '../theme/view.ts';
import { connectionsOf } from './connections.ts';
import { addPermalinks, contentsOf } from './headings.ts';
import { shownTree, withoutSpoilers } from './spoilers.ts';

/** A wiki that declares no such language may still have a page in one. */
const OPENS_RIGHT_TO_LEFT = /^\P{L}*[\p{Script=Arabic}\p{Script=Hebrew}]/u;

/** What a page needs of an article's tree, which is not kept. */
interface Body extends Pick<ArticleView, 'contents'> {
  /** As bytes: thousands wait to be printed, and the garbage collector need not trace those. */
  readonly html: Buffer;
  readonly description: string | undefined;
}

/** A body opens with its H1 as a subtitle, which is not needed where the page shows that as its heading. */
function withoutHeading({ heading, locked }: Article, tree: readonly TreeNode[]): readonly TreeNode[] {
  const [first] = tree;
  return heading && !locked && typeof first === 'object' && first[1].class === 'subtitle'
    ? tree.slice(1)
    : tree;
}

function groupsOf(article: Article, { listings }: SiteEdition): { category?: Target; tags: Target[] } {
  const tags = article.tags.flatMap((tag) => listings.tags.get(fold(tag)) ?? []);
  return { category: listings.categories.get(fold(article.category ?? '')), tags: [...new Set(tags)] };
}

function searchEntryOf(
  article: Article,
  open: readonly TreeNode[] | undefined,
  summary: string | undefined,
  edition: SiteEdition,
): SearchEntry {
  const { id, url, title } = article;
  const { category, tags } = groupsOf(article, edition);
  const filters = { category: category ? [category.title] : [], tag: tags.map((tag) => tag.title) };
  const all = passagesOf(article, open ?? []);
  // Of a locked article, only the title is public.
  const passages = open ? all : all.map(({ fallback }) => ({ id, heading: title, text: '', fallback }));
  return { lang: edition.lang, page: { url, title, summary, filters, passages } };
}

function viewOf(article: Article, body: Body, edition: SiteEdition, links: Links): ArticleView {
  const { title, titleId, url, editUrl, locked, hide } = article;
  const { category, tags } = groupsOf(article, edition);
  const fallback = edition.site.registry.project.locales.find(({ code }) => code === article.fallback);
  const permalink = edition.permalinks.get(article.id);
  return {
    frame: frameOf(edition, { title, url, article, description: body.description }, links),
    title: (locked ? undefined : article.heading) ?? title,
    titleId,
    editUrl,
    html: body.html.toString(),
    contents: body.contents,
    live: article.kind === 'mdx',
    summary: locked ? undefined : article.summary,
    cover: locked ? undefined : links.asset(article.cover),
    status: statusLabel(article.status, edition.strings),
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

/** Apart from `draft`, so that the function that waits to print holds on to no tree. */
function printer(article: Article, body: Body, edition: SiteEdition, links: Links): Draft['print'] {
  return () => edition.site.prebuilt.theme.article(viewOf(article, body, edition, links));
}

async function draft(article: Article, edition: SiteEdition): Promise<Draft> {
  const { site, strings } = edition;
  const links = new Links(site, article.url);
  const tree =
    article.kind === 'mdx'
      ? mdxTree(article, edition, links)
      : await site.registry.body(article, addressesFor(edition, links));
  const open = article.locked ? undefined : withoutSpoilers(tree);
  const description = open && (summaryOf(article, open).text || undefined);
  const linked = addPermalinks(withoutHeading(article, tree), strings.permalink);
  const shown = shownTree(article, linked, links.asset(article.cover), site.registry.project.site, strings);
  const html = Buffer.from(printHtml(shown));
  const contents = open && !article.hide.includes('toc') ? contentsOf(open) : [];
  return {
    search: searchEntryOf(article, open, description, edition),
    print: printer(article, { html, contents, description }, edition, links),
  };
}

export function articlePage(edition: SiteEdition, article: Article): Page {
  return { url: article.url, inSitemap: true, draft: () => draft(article, edition) };
}
