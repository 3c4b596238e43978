import type { TreeNode } from '@waylore/runtime';

const HTML = 'http://www.w3.org/1999/xhtml';
const NAMESPACES = new Map([
  ['svg', 'http://www.w3.org/2000/svg'],
  ['math', 'http://www.w3.org/1998/Math/MathML'],
]);

function prepareLink(link: HTMLAnchorElement): void {
  const href = link.getAttribute('href');
  if (link.dataset.article !== undefined) link.href = '#';
  // The game's page must never be navigated away from.
  else if (href && !href.startsWith('#'))
    Object.assign(link, { target: '_blank', rel: 'noopener noreferrer' });
}

/** Builds a sanitised tree with DOM calls alone, so that it needs nothing of a content security policy. */
export function appendTree(parent: Element, nodes: readonly TreeNode[], inherited = HTML): void {
  for (const node of nodes) {
    if (typeof node === 'string') {
      parent.append(node);
      continue;
    }
    const [tag, attributes, ...children] = node;
    const namespace = NAMESPACES.get(tag) ?? inherited;
    const element = document.createElementNS(namespace, tag) as Element & ElementCSSInlineStyle;
    for (const [name, value] of Object.entries(attributes)) {
      if (name === 'style') element.style.cssText = value;
      else element.setAttribute(name, value);
    }
    if (element instanceof HTMLAnchorElement) prepareLink(element);
    appendTree(element, children, namespace);
    parent.append(element);
  }
}
