import type { TreeElement, TreeNode } from '@waylore/runtime';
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
import { LIMITS, tooDeep } from './limits.ts';
import type { Heading, Page, PageFacts, Placeholder, Reference } from './page.ts';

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

  const { headingIds, tabIds } = context.options;
  const headings = named.filter(headingDepth);
  for (const heading of headings)
    heading.attributes.id ||= ids.claim(
      zensicalSlug(draftText(heading.children.filter((child) => !isPending(child, 'parameter'))), headingIds),
    );
  for (const heading of headings) {
    const text = draftText(heading.children);
    if (explicit.has(heading) || headingIds?.letters || !/(?![a-z])\p{L}/iu.test(text)) continue;
    heading.children.unshift({ ...element('span', { id: ids.claim(unicodeSlug(text)) }), alias: true });
  }

  let under = '';
  for (const each of named) {
    if (each.tab !== undefined)
      each.attributes.id ||= ids.claim(
        under + (tabIds ? zensicalSlug(each.tab, tabIds) : slug(each.tab.trim())),
      );
    else if (tabIds?.afterHeading !== false) under = each.attributes.id + (tabIds?.separator ?? '-');
  }
}

export type Body = Pick<Page, 'tree'> &
  Omit<PageFacts, 'frontmatter' | 'plainWords' | 'mark' | 'keys' | 'includes' | 'faults'>;

/** Turns a finished draft into the page's tree, and gathers the facts in it on the way. */
export function collect(root: DraftElement, title: DraftElement | undefined, { locate }: ParseContext): Body {
  const headings: Heading[] = [];
  const ids = new Set<string>();
  const references: Reference[] = [];
  const placeholders: Placeholder[] = [];
  const tags = new Set<string>();

  function headingOf(draft: DraftElement, sections: readonly string[]): Heading {
    const { id = '' } = draft.attributes;
    const explicit = sections.at(-1) === id;
    return {
      depth: headingDepth(draft),
      text: headingText(draft),
      id,
      explicit,
      sections,
      ...locate(draft.at),
    };
  }

  /** `into` is a list of nodes, or an element in the making: neither ends in a string that is not text. */
  function add(
    parent: DraftElement,
    into: unknown[],
    sections: readonly string[],
    depth: number,
    { children } = parent,
  ): void {
    if (depth > 2 * LIMITS.nesting) throw tooDeep(parent.at);
    for (const draft of children) {
      if (typeof draft !== 'string') {
        if (draft.pending) add(parent, into, sections, depth + 1, draft);
        else into.push(nodeOf(parent, draft, sections, depth + 1));
      } else if (typeof into.at(-1) === 'string') into[into.length - 1] += draft;
      else if (draft) into.push(draft);
    }
  }

  function nodeOf(
    parent: DraftElement,
    draft: DraftElement,
    outer: readonly string[],
    depth: number,
  ): TreeElement {
    const { attributes } = draft;
    const section = attributes['data-section'];
    const sections = section ? [...outer, section] : outer;
    if (headingDepth(draft)) headings.push(headingOf(draft, sections));
    else if (attributes.id && !draft.alias) ids.add(attributes.id);
    if (draft.hashtag) tags.add(draft.hashtag);
    if (draft.targets) {
      for (const [name, { at, ...target }] of Object.entries(draft.targets)) {
        attributes[name] = String(references.push({ ...target, ...locate(at), sections }) - 1);
      }
    }
    if (draft.placeholder) {
      const block = parent.tag === 'p' && parent.children.length === 1;
      const count = placeholders.push({ text: draft.placeholder, block, ...locate(draft.at) });
      attributes['data-value'] = String(count - 1);
    }
    const node: TreeElement = [draft.tag, attributes];
    add(draft, node as unknown as unknown[], sections, depth);
    return node;
  }

  // Links in the title are shown nowhere, but they are checked and kept current like any other.
  if (title) add(title, [], [], 0);
  const tree: TreeNode[] = [];
  add(root, tree, [], 0);
  const opening = title && { opening: headingOf(title, []) };
  return { tree, ...opening, headings, ids: [...ids], references, placeholders, tags: [...tags] };
}
