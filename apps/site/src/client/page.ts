import { OWN_FOLDER } from '../pages/urls.ts';

const html = document.documentElement;

/** The site's base, absolute. */
export const root = new URL(html.dataset.root ?? '/', location.href).href;
export const offline = 'offline' in html.dataset;
export const isDevelopment = 'development' in html.dataset;
export const lang = html.lang;
/** As the project spells it. Two locales may have one language. */
export const locale = html.dataset.locale ?? lang;

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const created = Object.assign(document.createElement(tag), properties);
  created.append(...children);
  return created;
}

/** An element that the theme puts on every page. */
export function required<Found extends Element = HTMLElement>(selector: string): Found {
  const found = document.querySelector<Found>(selector);
  if (!found) throw new Error(`The page has no ${selector}.`);
  return found;
}

/** The query with which the page asked for the running script. It keeps browsers from using stale ones. */
export const version = new URL(document.currentScript?.getAttribute('src') ?? '', root).search;

/** Runs one of the site's own scripts. They are classic scripts, since `file://` allows no module. */
export function loadScript(name: string): Promise<unknown> {
  return new Promise((onload, onerror) => {
    document.head.append(element('script', { src: root + OWN_FOLDER + name + version, onload, onerror }));
  });
}

/** Loads on the first call, and again only after a failure. */
export function lazy<Value>(load: () => Promise<Value>): () => Promise<Value> {
  let loading: Promise<Value> | undefined;
  return () => {
    loading ??= load().catch((error: unknown) => {
      loading = undefined;
      throw error;
    });
    return loading;
  };
}

/** The other page of this site that an event's link leads to, without its anchor. */
export function linkedPage(event: Event): { link: Element; url: string } | undefined {
  const link = event.target instanceof Element ? event.target.closest('a[href]') : null;
  if (!link || !URL.canParse(link.getAttribute('href') ?? '', location.href)) return undefined;
  const url = new URL(link.getAttribute('href') ?? '', location.href);
  url.hash = '';
  const isPage = url.href.startsWith(root) && /(\/|\.html)$/.test(url.pathname);
  return isPage && url.pathname !== location.pathname ? { link, url: url.href } : undefined;
}
