import { lineage } from '../input/focus.ts';
import type { Place } from './targets.ts';

const ARROW_PIXELS = 28;
const SCROLLS = /auto|scroll/;

/** The boxes around an element that the player could scroll, from the inside out, and then the page. */
export function scrollersOf(element: Element): Element[] {
  const { body, documentElement: page } = document;
  const boxes = lineage(element.parentNode).filter(
    (node): node is Element =>
      node instanceof Element &&
      node !== page &&
      node !== body &&
      SCROLLS.test(getComputedStyle(node).overflow),
  );
  // A game that hides the page's overflow parks things off the screen on purpose.
  const isPageFixed = [page, body].some((root) => /hidden|clip/.test(getComputedStyle(root).overflowY));
  return isPageFixed ? boxes : [...boxes, page];
}

function viewOf(scroller: Element): DOMRect {
  const isPage = scroller === document.documentElement;
  return isPage ? new DOMRect(0, 0, innerWidth, innerHeight) : scroller.getBoundingClientRect();
}

/** How far a box must scroll along each axis to show an element, as far as it can scroll at all. */
function distance(element: Element, scroller: Element): { left: number; top: number } {
  const [box, view] = [element.getBoundingClientRect(), viewOf(scroller)];
  const along = (start: 'left' | 'top', end: 'right' | 'bottom'): number =>
    Math.min(box[start] - view[start], Math.max(box[end] - view[end], 0));
  return {
    left: scroller.scrollWidth > scroller.clientWidth ? along('left', 'right') : 0,
    top: scroller.scrollHeight > scroller.clientHeight ? along('top', 'bottom') : 0,
  };
}

/** Not `scrollIntoView`, which also shifts boxes whose overflow is hidden, and no player could shift those back. */
export function scrollTo(element: Element): void {
  for (const scroller of scrollersOf(element))
    scroller.scrollBy({ ...distance(element, scroller), behavior: 'instant' });
}

/** Where to point at an element that has been scrolled out of a box that shows. */
export function signpost(element: Element, shows: (scroller: Element) => boolean): Place | undefined {
  const box = element.getBoundingClientRect();
  for (const scroller of scrollersOf(element).filter(shows)) {
    const { left, top } = distance(element, scroller);
    const view = viewOf(scroller);
    if ((!left && !top) || Math.min(view.width, view.height) < ARROW_PIXELS) continue;
    const within = (middle: number, start: number, end: number): number =>
      Math.max(start, Math.min(middle - ARROW_PIXELS / 2, end - ARROW_PIXELS));
    const [vertical, horizontal] = [top < 0 ? 'top' : 'bottom', left < 0 ? 'left' : 'right'] as const;
    return {
      x: within(box.x + box.width / 2, view.left, view.right),
      y: within(box.y + box.height / 2, view.top, view.bottom),
      width: ARROW_PIXELS,
      height: ARROW_PIXELS,
      beyond: Math.abs(top) > Math.abs(left) ? vertical : horizontal,
    };
  }
  return undefined;
}
