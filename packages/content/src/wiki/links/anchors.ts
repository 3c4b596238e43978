import { findAnchor } from '../../markdown/anchors.ts';
import { type Entry, versionOf } from '../articles/catalog.ts';
import { isMdx } from '../articles/layout.ts';

/**
 * The ID that an anchor has in one language's version of an article. An anchor in another language's
 * words leads to the heading at the same place, provided that both versions have as many.
 */
export function anchorIn(entry: Entry, locale: string, anchor: string): string | undefined {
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
