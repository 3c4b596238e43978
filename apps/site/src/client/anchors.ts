import { decodePath } from '../pages/urls.ts';

function selectTab(panel: Element): void {
  const [bar, ...panels] = panel.parentElement?.children ?? [];
  bar?.querySelectorAll('input')[panels.indexOf(panel)]?.click();
}

/** Opens the folds and tabs that hide an element. Only the reader opens a spoiler. */
export function uncover(target: HTMLElement): void {
  target.closest<HTMLElement>('.tab-bar > label')?.click();
  for (let holder = target.parentElement; holder; holder = holder.parentElement) {
    if (holder instanceof HTMLDetailsElement && !holder.matches('.wl-spoiler')) holder.open = true;
    if (holder.matches('.tabs > .tab')) selectTab(holder);
  }
}

function reveal(): void {
  const id = decodePath(location.hash.slice(1));
  // A spoiler's fold stands in for what it hides, until the reader has opened it.
  const folded = [...document.querySelectorAll<HTMLElement>(`[data-folded="${CSS.escape(id)}"]`)];
  const target =
    folded.findLast((each) => !each.closest('.wl-spoiler:not([open]) > :not(summary)')) ??
    document.getElementById(id);
  if (!target?.closest('details, .tabs')) return;
  uncover(target);
  target.scrollIntoView();
}

/** Opens the folds and tabs that hide the anchor in the address. */
export function revealAnchors(): void {
  addEventListener('hashchange', reveal);
  reveal();
}
