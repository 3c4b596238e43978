import { eachElement, isElement, isPending, standIn } from '../draft.ts';
import { type Syntax, tokensOf } from './syntax.ts';

const MARKER = /\[(?<=^\[)(?:TOC|\[_?TOC_?\])\]$/gm;

/** `[TOC]` is left out: each surface draws the contents itself, and knows which sections are withheld. */
export const contentsMarker: Syntax = {
  inline: (prose) => tokensOf(prose, MARKER, () => standIn('contents', '', [])),
  transform: (root) =>
    eachElement(root, (parent) => {
      parent.children = parent.children.filter(
        (child) => !(isElement(child, 'p') && child.children.every((part) => isPending(part, 'contents'))),
      );
    }),
};
