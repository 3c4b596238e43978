/** Opens the folds and tabs that hide an element. */
function uncover(target: HTMLElement): void {
  if (target.matches('.tab-bar > label')) target.click();
  for (let element: Element | null = target; element; element = element.parentElement) {
    if (element instanceof HTMLDetailsElement) element.open = true;
    if (!element.matches('.tabs > .tab')) continue;
    const [bar, ...tabs] = element.parentElement?.children ?? [];
    const radio = bar?.querySelectorAll('input')[tabs.indexOf(element)];
    if (radio) radio.checked = true;
  }
}

/** Scrolls `body` alone, never the game's page, to an anchor in it. False where it has none of that name. */
export function scrollToAnchor(body: HTMLElement, anchor: string): boolean {
  const target = body.querySelector<HTMLElement>(`#${CSS.escape(anchor)}`);
  if (!target) return false;
  uncover(target);
  const margin = Number.parseFloat(getComputedStyle(body).fontSize);
  body.scrollTop += target.getBoundingClientRect().top - body.getBoundingClientRect().top - margin;
  return true;
}

/** Scrolls `body` only if it does not show the element, which then comes to its middle. */
export function scrollIntoBody(body: HTMLElement, target: HTMLElement): void {
  uncover(target);
  const [{ bottom }, view] = [target.getBoundingClientRect(), body.getBoundingClientRect()];
  if (bottom > view.bottom) body.scrollTop += bottom - view.bottom + view.height / 2;
}

/** Follows a link within the text, such as a footnote's, which a browser cannot do in a shadow root. */
export function followAnchor(event: Event): void {
  const link = (event.target as Element).closest('a[href^="#"]:not([data-article])');
  if (!link) return;
  event.preventDefault();
  const body = link.closest<HTMLElement>('[part~=body]');
  const anchor = link.getAttribute('href')?.slice(1);
  if (body && anchor) scrollToAnchor(body, anchor);
}
