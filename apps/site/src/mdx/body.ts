import { childrenOf, type TreeElement, type TreeNode } from '@waylore/content';
import { finishTree } from '@waylore/content/markdown';
import { type DefaultTreeAdapterTypes as Html, parse } from 'parse5';

function dataUrl(type: string, text: string): string {
  return `data:text/${type};charset=utf-8,${encodeURIComponent(text)}`;
}

function nodesOf(parent: Html.ParentNode): TreeNode[] {
  return parent.childNodes.flatMap((node): TreeNode[] => {
    if ('value' in node) return [node.value];
    return 'tagName' in node ? [elementOf(node)] : [];
  });
}

function elementOf(element: Html.Element | Html.Template): TreeElement {
  const attributes = Object.fromEntries(
    element.attrs.map(({ prefix, name, value }) => [prefix ? `${prefix}:${name}` : name, value]),
  );
  const children = nodesOf('content' in element ? element.content : element);
  // A tree's text is printed escaped, which code would not survive.
  if (element.tagName === 'style')
    return ['link', { rel: 'stylesheet', href: dataUrl('css', children.join('')) }];
  if (element.tagName === 'script')
    return ['script', { src: dataUrl('javascript', children.join('')), ...attributes }];
  return [element.tagName, attributes, ...children];
}

function inside(nodes: readonly TreeNode[], tag: string): TreeNode[] {
  return nodes.flatMap((node) => (typeof node !== 'string' && node[0] === tag ? childrenOf(node) : []));
}

/** The page that Astro printed for an `.mdx` file: its stylesheets, and its body without an opening H1. */
export function readBody(html: string): Promise<TreeNode[]> {
  const page = inside(nodesOf(parse(html, { scriptingEnabled: false })), 'html');
  const body = inside(page, 'body');
  const [first] = body;
  const titled = typeof first === 'object' && first[0] === 'h1';
  // Code is highlighted as it is in articles.
  return finishTree([...inside(page, 'head'), ...(titled ? body.slice(1) : body)]);
}
