import { type Article, type Attributes, isAbsoluteUrl, mapTree, type TreeNode } from '@waylore/content';
import { placeOnSite } from '../articles/spoilers.ts';
import type { SiteEdition } from '../edition/edition.ts';
import type { Links } from '../pages/links.ts';
import { decodePath } from '../pages/urls.ts';

/** An `.mdx` page's tree, with its links to articles resolved and its paths from the root placed under the base. */
export function mdxTree(article: Article, { site, articles }: SiteEdition, links: Links): TreeNode[] {
  const { base } = site.registry.project.site;
  const placed = (address: string): string => {
    if (!address.startsWith('/') || isAbsoluteUrl(address)) return address;
    const [, path = '', rest = ''] =
      /^([^?#]*)(.*)$/s.exec(address.slice(address.startsWith(base) ? base.length : 1)) ?? [];
    return links.href(decodePath(path)) + rest;
  };
  return mapTree(site.mdx.bodies.get(article.file ?? '') ?? [], ([tag, attributes, ...children]) => {
    const target = tag === 'a' && site.registry.mdx.link(attributes.href ?? '', article);
    const place = target && placeOnSite(target.article, target.anchor, site.registry);
    if (target && !(place && articles.has(target.article.id))) return children;
    const addresses = ['href', 'src', 'poster'].flatMap((name) =>
      attributes[name] ? [[name, placed(attributes[name])]] : [],
    );
    const resolved: Attributes =
      target && place
        ? { href: links.href(target.article.url, place.anchor) }
        : Object.fromEntries(addresses);
    return [[tag, { ...attributes, ...resolved }, ...children]];
  });
}
