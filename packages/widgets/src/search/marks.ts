import { markTerms } from '@waylore/runtime/search';

const HEADINGS = ':is(h1, h2, h3, h4, h5, h6)[id]';
/** Where a mark would break a drawing, be overwritten, or point into a spoiler. */
const UNMARKED = 'svg, math, style, script, [data-live], .wl-spoiler';

/** The text from a heading, or from the start, to the next heading. */
function textsOf(body: Element, heading: Element | null): Text[] {
  const walker = document.createTreeWalker(body);
  walker.currentNode = heading ?? body;
  const texts: Text[] = [];
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    if (node.parentElement?.closest(UNMARKED)) continue;
    if (node instanceof Element && node.matches(HEADINGS)) break;
    if (node instanceof Text) texts.push(node);
  }
  return texts;
}

/** Marks the terms that a search found in the section with an anchor, or else in the opening. Gives the marks. */
export function markSection(
  body: Element,
  anchor: string | undefined,
  terms: readonly string[],
): HTMLElement[] {
  const wanted = new Set(terms);
  const marks: HTMLElement[] = [];
  for (const text of textsOf(body, anchor ? body.querySelector(`#${CSS.escape(anchor)}`) : null)) {
    const pieces = markTerms(text.data, wanted).map((piece, index) => {
      if (index % 2 === 0) return piece;
      const mark = Object.assign(document.createElement('mark'), { textContent: piece, part: 'match' });
      marks.push(mark);
      return mark;
    });
    if (pieces.length > 1) text.replaceWith(...pieces);
  }
  return marks;
}
