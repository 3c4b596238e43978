import { decodePath } from '../pages/urls.ts';

/** Carries a heading's place in its article, as `2-7` for the third of seven, since a translation renames it. */
const PLACE = 'heading';

function headingIds(): string[] {
  const headings = document.querySelectorAll<HTMLElement>('main > .prose :is(h1, h2, h3, h4, h5, h6)');
  return [...headings].map(({ id, dataset }) => dataset.folded ?? id);
}

function anchor(): string {
  return decodePath(location.hash.slice(1));
}

function keepAnchor(links: Iterable<HTMLAnchorElement>): void {
  const ids = headingIds();
  const index = anchor() ? ids.indexOf(anchor()) : -1;
  for (const link of links) {
    link.search = index < 0 ? '' : `${PLACE}=${index}-${ids.length}`;
    link.hash = location.hash;
  }
}

/** Where this language lacks the anchor but has as many headings, the one in the same place stands for it. */
function arrive(): void {
  const [index, count] = new URLSearchParams(location.search).get(PLACE)?.split('-').map(Number) ?? [];
  if (index === undefined) return;
  history.replaceState(null, '', location.pathname + location.hash);
  const ids = headingIds();
  if (!document.getElementById(anchor()) && ids.length === count) location.replace(`#${ids[index]}`);
}

export function setUpLanguageMenu(): void {
  arrive();
  const menu = document.querySelector<HTMLDetailsElement>('details.wl-languages');
  if (!menu) return;
  const update = (): void => keepAnchor(menu.querySelectorAll('a'));
  update();
  addEventListener('hashchange', update);
  addEventListener('pointerdown', (event) => {
    if (!event.composedPath().includes(menu)) menu.open = false;
  });
  addEventListener('keydown', ({ key }) => {
    if (key !== 'Escape' || !menu.open) return;
    menu.open = false;
    menu.querySelector('summary')?.focus();
  });
}
