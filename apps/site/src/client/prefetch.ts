import { element, linkedPage } from './page.ts';

/** Long enough to pass over the links that the pointer only crosses. */
const INTENT_MS = 60;

const requested = new Set<string>();

function prefetch(url: string): void {
  if (requested.has(url)) return;
  requested.add(url);
  const link = element('link', { rel: 'prefetch', href: url });
  if (link.relList.supports('prefetch')) document.head.append(link);
  else fetch(url, { priority: 'low' }).catch(() => requested.delete(url));
}

/** Fetches the page that the reader is about to open. */
export function prefetchLinks(): void {
  let timer: number | undefined;
  for (const type of ['pointerover', 'focusin']) {
    addEventListener(type, (event) => {
      clearTimeout(timer);
      const url = linkedPage(event)?.url;
      if (url) timer = window.setTimeout(() => prefetch(url), INTENT_MS);
    });
  }
}
