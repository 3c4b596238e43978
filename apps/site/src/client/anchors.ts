import { decodePath } from '../pages/urls.ts';

function selectTab(panel: Element): void {
  const [bar, ...panels] = panel.parentElement?.children ?? [];
  bar?.querySelectorAll('input')[panels.indexOf(panel)]?.click();
}

function reveal(): void {
  const target = document.getElementById(decodePath(location.hash.slice(1)));
  if (!target?.closest('details, .tabs')) return;
  if (target.matches('.tab-bar > label')) target.click();
  for (let holder = target.parentElement; holder; holder = holder.parentElement) {
    if (holder instanceof HTMLDetailsElement) holder.open = true;
    if (holder.matches('.tabs > .tab')) selectTab(holder);
  }
  target.scrollIntoView();
}

/** Opens the folds and tabs that hide the anchor in the address. */
export function revealAnchors(): void {
  addEventListener('hashchange', reveal);
  reveal();
}
