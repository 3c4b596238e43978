import { type TreeElement, type TreeNode, textOf } from '@waylore/content';
import type { ContentsEntry } from '../theme/view.ts';

/** How many levels of headings the table of contents shows. */
const CONTENTS_LEVELS = 3;

function levelOf(tag: string): number | undefined {
  return /^h[1-6]$/.test(tag) ? Number(tag[1]) : undefined;
}

/** Headings stand in these. Searching no others saves walking every word. */
const CONTAINERS = new Set([
  'section',
  'div',
  'details',
  'blockquote',
  'aside',
  'ul',
  'ol',
  'li',
  'dl',
  'dd',
]);

/** The headings of an infobox label its parts, and not those of the page. */
function holdsHeadings([tag, attributes]: TreeElement): boolean {
  return CONTAINERS.has(tag) && !/\binfobox\b/.test(attributes.class ?? '');
}

export function addPermalinks(nodes: readonly TreeNode[], label: string): TreeNode[] {
  return nodes.map((node) => {
    if (typeof node === 'string') return node;
    const [tag, attributes, ...children] = node;
    if (holdsHeadings(node)) return [tag, attributes, ...addPermalinks(children, label)];
    if (!levelOf(tag) || !attributes.id) return node;
    return [
      ...node,
      ['a', { class: 'wl-permalink', href: `#${encodeURIComponent(attributes.id)}`, 'aria-label': label }],
    ];
  });
}

export function headingsOf(nodes: readonly TreeNode[]): ContentsEntry[] {
  return nodes.flatMap((node) => {
    if (typeof node === 'string') return [];
    const [tag, { id }, ...children] = node;
    if (holdsHeadings(node)) return headingsOf(children);
    const depth = levelOf(tag);
    const text = depth && id ? textOf(children) : '';
    return depth && id && text ? [{ id, text, depth }] : [];
  });
}

/** The table of contents, with depths counted from its highest heading. */
export function contentsOf(tree: readonly TreeNode[]): ContentsEntry[] {
  const headings = headingsOf(tree);
  const top = headings.reduce((highest, { depth }) => Math.min(highest, depth), Infinity);
  return headings
    .map((heading) => ({ ...heading, depth: heading.depth - top }))
    .filter(({ depth }) => depth < CONTENTS_LEVELS);
}
