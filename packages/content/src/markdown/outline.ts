import { slug } from 'github-slugger';
import { Ids, unicodeSlug, zensicalSlug } from './anchors.ts';
import type { ParseContext } from './context.ts';
import {
  type Draft,
  type DraftElement,
  draftText,
  eachElement,
  element,
  headingDepth,
  isBlank,
  isElement,
  isPending,
} from './draft.ts';

/**
 * Takes out the H1 that is the page's title: the one that opens it or, after a banner or a notice,
 * its first heading when no other is an H1. A lesser heading counts where it opens the page, only repeats
 * `title`, and names no section. Its images stay.
 */
export function takeOpening(root: DraftElement, title: unknown): DraftElement | undefined {
  const [first, ...others] = root.children.filter(headingDepth);
  if (typeof first !== 'object') return undefined;
  const index = root.children.indexOf(first);
  const opens = root.children.slice(0, index).every(isBlank);
  if (first.tag !== 'h1' && !(opens && !first.attributes.id && headingText(first) === title))
    return undefined;
  if (!opens && others.some((heading) => headingDepth(heading) === 1)) return undefined;
  if (!headingText(first)) return undefined;
  const images: Draft[] = [];
  eachElement(first, (parent) => {
    images.push(...parent.children.filter((child) => isElement(child, 'img')));
    parent.children = parent.children.filter((child) => !isElement(child, 'img'));
  });
  root.children.splice(index, 1, ...(images.length > 0 ? [element('p', {}, images)] : []));
  return first;
}

/** Wraps each top-level heading that has an explicit ID, and all under it, in a `section`. */
export function wrapSections(root: DraftElement): void {
  const top: Draft[] = [];
  const open: { depth: number; children: Draft[] }[] = [];
  const named = new Set<string>();
  for (const child of root.children) {
    const depth = headingDepth(child);
    while (depth && (open.at(-1)?.depth ?? 0) >= depth) open.pop();
    const id = depth && typeof child === 'object' ? child.attributes.id : undefined;
    if (id && !named.has(id)) {
      named.add(id);
      const section = element('section', { 'data-section': id });
      (open.at(-1)?.children ?? top).push(section);
      open.push({ depth, children: section.children });
    }
    (open.at(-1)?.children ?? top).push(child);
  }
  root.children = top;
}

export function headingText(heading: DraftElement): string {
  return draftText(heading.children).replace(/\s+/g, ' ').trim();
}

/** Gives each heading and tab its ID. */
export function assignIds(root: DraftElement, context: ParseContext): void {
  const ids = new Ids();
  const explicit = new Set<DraftElement>();
  const explicitIds = new Set<string>();
  const named: DraftElement[] = [];
  eachElement(root, (each) => {
    const { id } = each.attributes;
    if (id) ids.reserve(id);
    if (each.tab !== undefined || headingDepth(each)) named.push(each);
    if (!id || !headingDepth(each)) return;
    if (explicitIds.has(id)) {
      const hint = 'Links lead to the first. Give this one another ID.';
      context.warn('duplicate-anchor', each.at, `An earlier heading has the ID "${id}" too.`, hint);
      each.attributes.id = '';
    } else explicit.add(each);
    explicitIds.add(id);
  });

  const headings = named.filter(headingDepth);
  for (const heading of headings)
    heading.attributes.id ||= ids.claim(
      zensicalSlug(draftText(heading.children.filter((child) => !isPending(child, 'parameter')))),
    );
  for (const heading of headings) {
    const text = draftText(heading.children);
    if (explicit.has(heading) || !/(?![a-z])\p{L}/iu.test(text)) continue;
    heading.children.unshift({ ...element('span', { id: ids.claim(unicodeSlug(text)) }), alias: true });
  }

  let under = '';
  for (const each of named) {
    if (each.tab === undefined) under = `${each.attributes.id}-`;
    else each.attributes.id ||= ids.claim(under + slug(each.tab.trim()));
  }
}
