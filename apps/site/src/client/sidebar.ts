import { required } from './page.ts';

/** Scrolls a list, and never the page, until an entry is in view. */
export function scrollToEntry(list: HTMLElement, entry: Element): void {
  const top = entry.getBoundingClientRect().top - list.getBoundingClientRect().top;
  if (top < 0 || top > list.clientHeight - entry.clientHeight * 2)
    list.scrollTop += top - list.clientHeight / 2;
}

export function revealCurrentPage(): void {
  const sidebar = required('#waylore-sidebar');
  const current = sidebar.querySelector('[aria-current]');
  if (!current) return;
  scrollToEntry(sidebar, current);
  sidebar.addEventListener('toggle', () => scrollToEntry(sidebar, current));
}
