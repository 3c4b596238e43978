import { posix } from 'node:path';
import {
  type Article,
  type Attributes,
  type Edition,
  mapTree,
  type Registry,
  type TreeNode,
} from '@waylore/content';
import type { Links } from '../pages/links.ts';
import type { SiteEdition } from '../pages/page.ts';
import { decodePath, isAbsolute } from '../pages/urls.ts';

export function splitLink(href: string): { path: string; anchor: string | undefined } {
  const [path = '', anchor] = href.split('#').map(decodePath);
  return { path, anchor };
}

/** A link to a folder, an HTML file or the host's root is an address. Any other names an article. */
export function namesArticle(path: string): boolean {
  return !isAbsolute(path) && !/^(\/|$)|(\/|\.html)$|\?/.test(path);
}

/** The ID for each file and previous ID, made when a registry's first link needs it. */
const otherNames = new WeakMap<Registry, ReadonlyMap<string | undefined, string>>();

function otherNamesIn(registry: Registry): ReadonlyMap<string | undefined, string> {
  const known = otherNames.get(registry);
  if (known) return known;
  const articles = registry.editions.flatMap((edition) => [...edition.articles.values()]);
  const names = new Map(
    articles.flatMap(({ id, file, previousIds }) => [file, ...previousIds].map((name) => [name, id])),
  );
  otherNames.set(registry, names);
  return names;
}

/** The article that a link names by its ID, a previous ID or its file. */
export function targetOf(
  path: string,
  from: Article,
  { articles }: Edition,
  registry: Registry,
): Article | undefined {
  if (articles.has(path) || !namesArticle(path)) return articles.get(path);
  const names = otherNamesIn(registry);
  const id = names.get(posix.join(posix.dirname(from.file ?? ''), path)) ?? names.get(path);
  return id === undefined ? undefined : articles.get(id);
}

/** An `.mdx` page's tree, with its links to articles resolved and its paths from the root placed under the base. */
export function mdxTree(
  article: Article,
  { site, edition, articles }: SiteEdition,
  links: Links,
): TreeNode[] {
  const { base } = site.registry.project.site;
  const placed = (address: string): string => {
    if (!address.startsWith('/') || isAbsolute(address)) return address;
    const [, path = '', rest = ''] =
      /^([^?#]*)(.*)$/s.exec(address.slice(address.startsWith(base) ? base.length : 1)) ?? [];
    return links.href(decodePath(path)) + rest;
  };
  return mapTree(site.mdx.bodies.get(article.file ?? '') ?? [], ([tag, attributes, ...children]) => {
    const { path, anchor } = splitLink(attributes.href ?? '');
    const target = tag === 'a' && targetOf(path, article, edition, site.registry);
    if (target && !articles.has(target.id)) return children;
    const addresses = ['href', 'src', 'poster'].flatMap((name) =>
      attributes[name] ? [[name, placed(attributes[name])]] : [],
    );
    const resolved: Attributes = target
      ? { href: links.href(target.url, anchor) }
      : Object.fromEntries(addresses);
    return [[tag, { ...attributes, ...resolved }, ...children]];
  });
}
