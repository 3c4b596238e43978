import type { TreeElement, TreeNode } from '@waylore/runtime';
import type { DefaultTreeAdapterTypes as Dom } from 'parse5';
import { element } from '../draft.ts';
import { MATH_TAGS, SVG_TAGS, setAttribute } from '../html/allowed.ts';
import { languageOf, PREAMBLE, parseHtml } from '../html/sanitize.ts';

function read(node: Dom.ChildNode): TreeNode[] {
  if ('value' in node) return /^\s*\n\s*$/.test(node.value) ? [] : [node.value];
  if (!('tagName' in node)) return [];
  const language = languageOf(node);
  if (language === 'html' || !(language === 'svg' ? SVG_TAGS : MATH_TAGS).has(node.tagName)) return [];
  const kept = element(node.tagName);
  for (const { name, value } of node.attrs) setAttribute(kept, name, value, () => {}, language);
  return [[kept.tag, kept.attributes, ...node.childNodes.flatMap(read)]];
}

/** The tree of SVG or MathML that a library made. It holds an author's words, so it is sanitised too. */
export function readDrawing(markup: string): TreeElement | undefined {
  return parseHtml(PREAMBLE + markup)
    .flatMap(read)
    .find((node) => typeof node !== 'string');
}
