import { type DraftElement, eachElement, element, headingDepth, isPending, standIn } from '../draft.ts';
import { headingText } from '../outline.ts';
import { type Syntax, tokensOf } from './syntax.ts';

const MARKER = /\[(?<=^\[)TOC\]$/gm;

/** Zensical's `[TOC]`, alone in a paragraph. It is filled in once headings have their IDs. */
export const contentsMarker: Syntax = {
  inline: (prose) => tokensOf(prose, MARKER, (raw) => standIn('contents', '', [raw])),
};

function nestedList(headings: readonly DraftElement[]): DraftElement {
  const top = element('ul', { class: 'toc' });
  const open: { depth: number; item: DraftElement }[] = [];
  for (const heading of headings) {
    const depth = headingDepth(heading);
    while ((open.at(-1)?.depth ?? 0) >= depth) open.pop();
    const link = element('a', {}, [headingText(heading)]);
    const { attributes, at = [0, 0] } = heading;
    link.targets = { 'data-ref': { kind: 'link', syntax: 'markdown', path: '', anchor: attributes.id, at } };
    const item = element('li', {}, [link]);
    const siblings = open.at(-1)?.item.children;
    if (siblings?.length === 1) siblings.push(element('ul'));
    ((siblings?.[1] as DraftElement | undefined) ?? top).children.push(item);
    open.push({ depth, item });
  }
  return top;
}

/** Lists the page's headings at its first marker. Explicit sections may be withheld, so they are not named. */
export function fillContents(root: DraftElement, title: DraftElement | undefined): void {
  let headings = [title, ...root.children].filter((child): child is DraftElement => headingDepth(child) > 0);
  eachElement(root, (paragraph) => {
    const { tag, children } = paragraph;
    if (tag !== 'p' || children.length !== 1 || !isPending(children[0], 'contents')) return;
    Object.assign(paragraph, headings.length > 0 ? nestedList(headings) : standIn('contents', '', []));
    headings = [];
  });
}
