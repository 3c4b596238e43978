import type { CompiledWorld, EntryRef, ProseTarget, TreeElement, TreeNode } from '@waylore/content';
import type { Strings } from '../strings/strings.ts';
import type { EntryPage, InfoboxRow, KindListing } from './listings.ts';
import { drawMap } from './map.ts';

/** How one page of a world addresses the rest of the site. */
export interface WorldLinks {
  addressOf(target: ProseTarget): string | undefined;
  titleOf(entry: EntryRef): string;
}

function linkTo(entry: EntryRef, { addressOf, titleOf }: WorldLinks): TreeNode {
  const href = addressOf({ entry });
  return href === undefined ? titleOf(entry) : ['a', { href }, titleOf(entry)];
}

function infobox(given: readonly InfoboxRow[], links: WorldLinks): TreeElement[] {
  const rows = given.flatMap(([term, ...values]): TreeElement[] => {
    if (values.length === 0) return [];
    const nodes = values.map((value) => (typeof value === 'string' ? value : linkTo(value, links)));
    return [
      ['dt', {}, term],
      ['dd', {}, ...nodes],
    ];
  });
  return rows.length > 0 ? [['aside', { class: 'infobox' }, ['dl', {}, ...rows]]] : [];
}

function listOf({ kind, heading, entries }: KindListing, links: WorldLinks): TreeElement[] {
  if (entries.length === 0) return [];
  const items = entries.map(({ id }): TreeElement => ['li', {}, linkTo({ kind, id }, links)]);
  return [
    ['h2', {}, heading],
    ['ul', { class: 'world-list' }, ...items],
  ];
}

/** The map, and a list of the entries of each kind. */
export function frontBody(
  world: CompiledWorld,
  listings: readonly KindListing[],
  strings: Strings,
  links: WorldLinks,
): TreeNode[] {
  const hrefOf = (id: string): string => links.addressOf({ entry: { kind: 'rooms', id } }) ?? '';
  return [drawMap(world, strings, hrefOf), ...listings.flatMap((listing) => listOf(listing, links))];
}

export async function entryBody(
  world: CompiledWorld,
  entry: EntryPage & EntryRef,
  links: WorldLinks,
): Promise<TreeNode[]> {
  const nodes: TreeNode[] = infobox(entry.infobox, links);
  for (const [heading, text] of entry.prose) {
    if (!text) continue;
    if (heading) nodes.push(['h2', {}, heading]);
    const tree = await world.tree({ text, from: entry }, (target, attribute) => {
      const address = links.addressOf(target);
      return address ? { [attribute]: address } : undefined;
    });
    nodes.push(...tree);
  }
  return nodes;
}
