import { between, childOf, folderOf, isMdx } from '../../files/paths.ts';
import { findAnchor, unicodeSlug } from '../../markdown/anchors.ts';
import { type CatalogEntry, versionOf } from '../identify/catalog.ts';
import type { WikiPage } from '../identify/pages.ts';
import { fileOf, type Target } from './places.ts';

/** Encodes only what would end or change a link, so that letters of any script stay readable. */
export function escapeDestination(text: string): string {
  return text.replace(/[\s%#?()<>"'|\\:[\]]|&(?=#?\w+;)/g, (character) =>
    /[()']/.test(character) ? `%${character.charCodeAt(0).toString(16)}` : encodeURIComponent(character),
  );
}

/** The canonical way from a page to a target: a file link. Undefined for a generated index. */
export function destinationOf(from: WikiPage, target: Target, anchor?: string): string | undefined {
  const file = fileOf(target);
  if (file === undefined) return undefined;
  const fragment = anchor ? `#${escapeDestination(readableAnchor(target, anchor))}` : '';
  if (file === from.file && fragment) return fragment;
  // Between `page.de.md` files a link names `page.md`, as the `i18n` plugin of MkDocs expects.
  const shared = target.kind === 'article' && target.page && childOf(target.page.root, target.page.path);
  const path = shared && folderOf(shared) === folderOf(file) ? shared : file;
  return escapeDestination(between(folderOf(from.file), path)) + fragment;
}

/** The ID that an anchor leads to. Where Zensical's has lost a heading's letters, the one that keeps them. */
function readableAnchor(target: Target, anchor: string): string {
  const facts = target.kind === 'article' ? target.page?.facts : undefined;
  const id = facts && findAnchor(facts, anchor);
  const heading = [facts?.opening, ...(facts?.headings ?? [])].find((each) => each && each.id === id);
  if (!facts || !heading || heading.explicit || !/(?![a-z])\p{L}/iu.test(heading.text)) return id ?? anchor;
  const slug = unicodeSlug(heading.text);
  return findAnchor(facts, slug) === id ? slug : heading.id;
}

/**
 * The ID that an anchor has in one language's version of an article. An anchor in another language's
 * words leads to the heading at the same place, provided that both versions have as many.
 */
export function anchorIn(entry: CatalogEntry, locale: string, anchor: string): string | undefined {
  const { file, facts } = versionOf(entry, locale);
  const id = isMdx(file) ? anchor : findAnchor(facts, anchor);
  if (id !== undefined) return id;
  for (const { facts: other } of entry.versions.values()) {
    if (other === facts || other.headings.length !== facts.headings.length) continue;
    const found = findAnchor(other, anchor);
    const position = other.headings.findIndex((heading) => heading.id === found);
    if (position >= 0) return facts.headings[position]?.id;
  }
  return undefined;
}
