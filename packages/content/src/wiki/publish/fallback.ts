import type { ContentRef, TreeElement, TreeNode } from '@waylore/runtime';
import { type Report, reporterAt } from '../../diagnostics/diagnostic.ts';
import { isMdx } from '../../files/paths.ts';
import type { Heading } from '../../markdown/page.ts';
import { childrenOf } from '../../markdown/tree.ts';
import type { CatalogEntry } from '../identify/catalog.ts';
import type { WikiPage } from '../identify/pages.ts';
import type { Gates } from './gates.ts';

export function sectionsOf({ facts }: WikiPage): Set<string> {
  return new Set(facts.headings.flatMap(({ id, explicit }) => (explicit ? id : [])));
}

/** Whether a translation has more headings than the parts that it shares with the original account for. */
function hasSpareHeadings(page: WikiPage, original: WikiPage, counts: (each: Heading) => boolean): boolean {
  const own = sectionsOf(page);
  const shared = original.facts.headings.filter(({ sections }) =>
    sections.slice(-1).every((id) => own.has(id)),
  );
  return page.facts.headings.filter(counts).length > shared.filter(counts).length;
}

/** Whether a translation may have a section of the original under a heading that lacks its ID. */
export function mayLackIds(page: WikiPage, original: WikiPage): boolean {
  return hasSpareHeadings(page, original, ({ explicit }) => !explicit);
}

/**
 * The sections that the readers of a translation get from the original. Where its headings may only lack their
 * IDs, that is just those which the game asks for by name.
 */
export function borrowedSections(
  { id, original }: CatalogEntry,
  page: WikiPage,
  named: ReadonlySet<ContentRef>,
): Set<string> {
  if (page === original || isMdx(page.file)) return new Set();
  const own = sectionsOf(page);
  const mayBeThere = mayLackIds(page, original);
  const isBorrowed = (section: string): boolean =>
    !own.has(section) && (!mayBeThere || named.has(`${id}#${section}`));
  return new Set([...sectionsOf(original)].filter(isBorrowed));
}

/** A translation that may hold a withheld section's text without its ID would give that text away. */
export function reportBorrowed(
  page: WikiPage,
  entry: CatalogEntry,
  { gates, named }: { readonly gates: Gates; readonly named: ReadonlySet<ContentRef> },
  report: Report,
): void {
  const { original } = entry;
  for (const id of borrowedSections(entry, page, named)) {
    const at = reporterAt(page.file, report);
    const own = sectionsOf(page);
    const mayHoldIt =
      hasSpareHeadings(page, original, () => true) ||
      original.facts.headings.some((each) => each.sections.includes(id) && own.has(each.id));
    if (gates.has(`${entry.id}#${id}`) && mayHoldIt) {
      const message = `An unlock withholds "${entry.id}#${id}", and this translation may hold its text without {#${id}}.`;
      at.error('unknown-section', message, `Give it a heading that ends with {#${id}}.`);
    } else {
      const message = `This translation has no section {#${id}}, so its readers get the original's.`;
      at.warn('translation-missing', message, `Translate it from ${original.file}.`);
    }
  }
}

/** The headings of a translation, with those of each borrowed section after the section that precedes it. */
export function withBorrowedHeadings(
  page: WikiPage,
  original: WikiPage,
  borrowed: ReadonlySet<string>,
): readonly Heading[] {
  if (borrowed.size === 0) return page.facts.headings;
  const headings = [...page.facts.headings];
  let previous: string | undefined;
  for (const heading of original.facts.headings) {
    const section = heading.sections.at(-1);
    if (section !== undefined && borrowed.has(section)) {
      const last = headings.findLastIndex(({ sections }) => sections.at(-1) === previous);
      headings.splice(last + 1, 0, heading);
    }
    previous = section ?? previous;
  }
  return headings;
}

function sectionOf(node: TreeNode): string | undefined {
  return typeof node === 'string' ? undefined : node[1]['data-section'];
}

/** A translation's tree, with each borrowed section where the original has it, marked with its language. */
export function withBorrowed(
  own: readonly TreeNode[],
  original: readonly TreeNode[],
  borrowed: ReadonlySet<string>,
  lang: string,
): TreeNode[] {
  const pruned = (element: TreeElement): TreeElement => [
    element[0],
    { ...element[1], lang, dir: 'auto' },
    ...childrenOf(element).flatMap((child) => {
      const id = sectionOf(child);
      return id === undefined ? [child] : borrowed.has(id) ? [pruned(child as TreeElement)] : [];
    }),
  ];
  const sectionsIn = (nodes: readonly TreeNode[]): TreeElement[] =>
    nodes.filter((node): node is TreeElement => sectionOf(node) !== undefined);
  const everySection = (nodes: readonly TreeNode[]): TreeElement[] =>
    sectionsIn(nodes).flatMap((each) => [each, ...everySection(childrenOf(each))]);
  const originals = new Map(everySection(original).map((each) => [sectionOf(each), childrenOf(each)]));

  function merge(nodes: readonly TreeNode[], model: readonly TreeNode[]): TreeNode[] {
    const merged = nodes.map((node): TreeNode => {
      const inner = originals.get(sectionOf(node));
      return inner && typeof node !== 'string' ? [node[0], node[1], ...merge(childrenOf(node), inner)] : node;
    });
    const first = merged.findIndex((node) => sectionOf(node) !== undefined);
    let next = first < 0 ? merged.length : first;
    for (const section of sectionsIn(model)) {
      const id = sectionOf(section) ?? '';
      if (borrowed.has(id)) merged.splice(next, 0, pruned(section));
      next = merged.findIndex((node) => sectionOf(node) === id) + 1 || next;
    }
    return merged;
  }
  return merge(own, original);
}
