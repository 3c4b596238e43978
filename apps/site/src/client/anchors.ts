import { decodePath } from '../pages/urls.ts';

function selectTab(panel: Element): void {
  const [bar, ...panels] = panel.parentElement?.children ?? [];
  bar?.querySelectorAll('input')[panels.indexOf(panel)]?.click();
}

/** Opens the folds and tabs that hide an element. */
export function uncover(target: HTMLElement): void {
  target.closest<HTMLElement>('.tab-bar > label')?.click();
  for (let holder = target.parentElement; holder; holder = holder.parentElement) {
    if (holder instanceof HTMLDetailsElement) holder.open = true;
    if (holder.matches('.tabs > .tab')) selectTab(holder);
  }
}

function reveal(): void {
  const target = document.getElementById(decodePath(location.hash.slice(1)));
  if (!target?.closest('details, .tabs')) return;
  uncover(target);
  target.scrollIntoView();
}

/** Opens the folds and tabs that hide the anchor in the address. */
export function revealAnchors(): void {
  addEventListener('hashchange', reveal);
  reveal();
}
