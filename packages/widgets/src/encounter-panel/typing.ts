import { unsafeCSS } from 'lit';
import { adopt } from '../hud/element.ts';

const DEFAULT_LETTERS_A_SECOND = 45;
/** How many letters' time passes after a full stop and its like. */
const PAUSE_LETTERS = 6;
const PAUSES = /[.!?…。！？؟]/;
const HIGHLIGHT = 'waylore-unsaid';

const styles = unsafeCSS(`::highlight(${HIGHLIGHT}){color:transparent}`);

/** Where each letter starts, and how many letters' time passes before it shows. */
function lettersIn(element: Element): { node: Node; offset: number; due: number }[] {
  const letters = [];
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  const segmenter = new Intl.Segmenter();
  let due = 0;
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    for (const { segment, index } of segmenter.segment(node.nodeValue ?? '')) {
      letters.push({ node, offset: index, due });
      due += PAUSES.test(segment) ? PAUSE_LETTERS : 1;
    }
  }
  return letters;
}

/**
 * Shows an element's words letter by letter, and gives the function that shows the rest at once. The words
 * are all there from the start, only not painted: nothing moves, joined letters keep their shapes, and a
 * screen reader gets the whole line. Undefined, having done nothing, where the player or the browser cannot have it.
 */
export function typeOut(element: Element, speed: number, onEnd: () => void): (() => void) | undefined {
  if (!CSS.highlights || matchMedia('(prefers-reduced-motion: reduce), (forced-colors: active)').matches)
    return undefined;
  adopt(element.getRootNode() as ShadowRoot, styles);
  const letters = lettersIn(element);
  const unsaid = new Range();
  unsaid.selectNodeContents(element);
  const highlight = CSS.highlights.get(HIGHLIGHT) ?? new Highlight();
  CSS.highlights.set(HIGHLIGHT, highlight.add(unsaid));
  const start = performance.now();
  let frame = requestAnimationFrame(step);

  function step(): void {
    const passed = ((performance.now() - start) / 1000) * (speed > 0 ? speed : DEFAULT_LETTERS_A_SECOND);
    const next = element.isConnected && letters.find(({ due }) => due > passed);
    if (next) {
      unsaid.setStart(next.node, next.offset);
      frame = requestAnimationFrame(step);
    } else finish();
  }

  function finish(): void {
    cancelAnimationFrame(frame);
    highlight.delete(unsaid);
    onEnd();
  }

  return finish;
}
