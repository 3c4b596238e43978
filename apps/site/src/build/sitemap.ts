import { printHtml, type TreeNode } from '@waylore/content';
import { publicUrl } from '../pages/links.ts';
import type { Page, Site } from '../pages/page.ts';

/** The protocol's limit for one file. */
const MOST_URLS = 50_000;

function xml(root: string, item: string, site: Site, urls: readonly string[]): string {
  const items = urls.flatMap((url): TreeNode[] => ['\n', [item, {}, ['loc', {}, publicUrl(site, url)]]]);
  const body = `<${root} xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">${printHtml(items)}\n</${root}>`;
  return `<?xml version="1.0" encoding="UTF-8"?>\n${body}\n`;
}

/** The sitemap's files by path. It needs whole URLs, so a site that does not know its own has none. */
export function sitemapFiles(site: Site, pages: readonly Page[]): Map<string, string> {
  if (!site.registry.project.site.url) return new Map();
  const urls = pages.filter(({ inSitemap }) => inSitemap).map(({ url }) => url);
  if (urls.length <= MOST_URLS) return new Map([['sitemap.xml', xml('urlset', 'url', site, urls)]]);
  const parts = new Map<string, string>();
  for (let start = 0; start < urls.length; start += MOST_URLS) {
    parts.set(
      `sitemap-${parts.size + 1}.xml`,
      xml('urlset', 'url', site, urls.slice(start, start + MOST_URLS)),
    );
  }
  return parts.set('sitemap.xml', xml('sitemapindex', 'sitemap', site, [...parts.keys()]));
}
