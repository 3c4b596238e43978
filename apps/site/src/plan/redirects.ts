import { type Article, isAbsoluteUrl, printHtml, type TreeNode } from '@waylore/content';
import { placeOnSite, publishedArticles } from '../articles/spoilers.ts';
import { Links } from '../pages/links.ts';
import type { Page, Site, Target } from '../pages/page.ts';
import { portablePath, type UrlSpace } from '../pages/urls.ts';
import { languageTag } from '../strings/language-tag.ts';

/** A refresh alone would drop the anchor that the reader came with. */
const FOLLOW = '{const to=new URL(document.links[0]);to.hash=location.hash||to.hash;location.replace(to)}';

export function printPage(
  lang: string,
  title: string,
  head: readonly TreeNode[],
  body: readonly TreeNode[],
): string {
  const common: TreeNode[] = [
    ['meta', { charset: 'utf-8' }],
    ['title', {}, title],
    ['meta', { name: 'robots', content: 'noindex' }],
  ];
  return `<!DOCTYPE html>${printHtml([['html', { lang }, ['head', {}, ...common, ...head], ['body', {}, ...body]]])}`;
}

/** There are as many of these as articles, so they skip the theme's renderer. */
function printRedirect(lang: string, title: string, href: string): string {
  const head: TreeNode[] = [
    ['link', { rel: 'canonical', href }],
    ['noscript', {}, ['meta', { 'http-equiv': 'refresh', content: `0; url=${href}` }]],
  ];
  return printPage(lang, title, head, [
    ['a', { href }, title],
    ['script', {}, FOLLOW],
  ]);
}

/** A page's own name may hold a `#`. */
function splitAnchor(address: string): [url: string, anchor: string | undefined] {
  const [url = '', anchor] = address.split(/#(?=[^/]*$)/);
  return [url, anchor];
}

export function redirectPage(site: Site, from: string, lang: string, to: Target): Page {
  const print = (): string => {
    const [url, anchor] = splitAnchor(to.url);
    const href = isAbsoluteUrl(to.url) ? to.url : new Links(site, from).href(url, anchor);
    return printRedirect(lang, to.title, href);
  };
  return { url: from, inSitemap: false, redirects: true, print };
}

/** A name that no file can have here, or that would lead out of its folder. */
const UNUSABLE = /^\.{0,2}$|\p{Cc}/u;
const LONGEST_NAME = 255;

export function isWritable(path: string): boolean {
  if (process.platform === 'win32' && portablePath(path) !== path) return false;
  return path.split('/').every((name) => !UNUSABLE.test(name) && Buffer.byteLength(name) <= LONGEST_NAME);
}

/** The project's own redirects. A page that now has the old URL wins. */
export function movedPages(site: Site, space: UrlSpace): Page[] {
  const { redirects, editions, project } = site.registry;
  /** By URL. One that the site omits is undefined. */
  const articles = new Map<string, Article | undefined>();
  for (const edition of redirects.length > 0 ? editions : []) {
    const published = publishedArticles(edition, project.site);
    for (const { id, url } of edition.articles.values()) articles.set(url, published.get(id));
  }
  const shown = redirects.flatMap(({ from, to }) => {
    const [url, anchor] = splitAnchor(to);
    const article = articles.get(url);
    if (!article) return articles.has(url) ? [] : { from, to };
    return { from, to: placeOnSite(article, anchor, site.registry)?.anchor === undefined ? url : to };
  });
  return shown
    .filter(({ from }) => (from === '' || isWritable(from.replace(/\/$/, ''))) && space.take(from))
    .map(({ from, to }) =>
      redirectPage(site, from, languageTag(editions[0].locale), { title: to || project.site.name, url: to }),
    );
}
