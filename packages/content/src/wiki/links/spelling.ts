import { between, childOf, folderOf } from '../../files/paths.ts';
import { findAnchor, unicodeSlug } from '../../markdown/anchors.ts';
import type { Source } from '../articles/sources.ts';
import { fileOf, type Target } from './target.ts';

/** Encodes only what would end or change a link, so that letters of any script stay readable. */
export function escapeDestination(text: string): string {
  return text.replace(/[\s%#?()<>"'|\\:[\]]|&(?=#?\w+;)/g, (character) =>
    /[()']/.test(character) ? `%${character.charCodeAt(0).toString(16)}` : encodeURIComponent(character),
  );
}

/** The canonical way from a page to a target: a file link. Undefined for a generated index. */
export function destinationOf(from: Source, target: Target, anchor?: string): string | undefined {
  const file = fileOf(target);
  if (file === undefined) return undefined;
  const fragment = anchor ? `#${escapeDestination(readableAnchor(target, anchor))}` : '';
  if (file === from.file && fragment) return fragment;
  // Between `page.de.md` files a link names `page.md`, as the `i18n` plugin of MkDocs expects.
  const page = target.kind === 'article' ? target.source : undefined;
  const shared = page && childOf(page.root, page.path);
  const path = shared && folderOf(shared) === folderOf(file) ? shared : file;
  return escapeDestination(between(folderOf(from.file), path)) + fragment;
}

/** The ID that an anchor leads to. Where Zensical's has lost a heading's letters, the one that keeps them. */
function readableAnchor(target: Target, anchor: string): string {
  const facts = target.kind === 'article' ? target.source?.facts : undefined;
  const id = facts && findAnchor(facts, anchor);
  const heading = [facts?.opening, ...(facts?.headings ?? [])].find((each) => each && each.id === id);
  if (!facts || !heading || heading.explicit || !/(?![a-z])\p{L}/iu.test(heading.text)) return id ?? anchor;
  const slug = unicodeSlug(heading.text);
  return findAnchor(facts, slug) === id ? slug : heading.id;
}
