import type { CompiledWorld, Registry, TreeElement, TreeNode } from '@waylore/content';
import type { Supplement, SupplementLinks, SupplementPage } from '../pages/supplement.ts';
import { drawMap } from './map.ts';
import { type EntryRef, type Fact, type Passage, type Shelf, shelvesOf } from './shelves.ts';

type LinkTo = (entry: EntryRef) => TreeElement;

const pathOf = ({ kind, id }: EntryRef): string => `${kind}/${id}`;

function infobox(facts: readonly Fact[], linkTo: LinkTo): TreeElement[] {
  const rows = facts.flatMap(([term, ...values]): TreeElement[] => {
    if (values.length === 0) return [];
    const nodes = values.map((value) => (typeof value === 'string' ? value : linkTo(value)));
    return [
      ['dt', {}, term],
      ['dd', {}, ...nodes],
    ];
  });
  return rows.length > 0 ? [['aside', { class: 'infobox' }, ['dl', {}, ...rows]]] : [];
}

async function proseOf(passages: readonly Passage[], world: CompiledWorld): Promise<TreeNode[]> {
  const trees = passages.map(async ([heading, prose]): Promise<TreeNode[]> => {
    const title: TreeElement[] = heading ? [['h2', {}, heading]] : [];
    return prose ? [...title, ...(await world.tree(prose))] : [];
  });
  return (await Promise.all(trees)).flat();
}

function listOf({ kind, heading, entries }: Shelf, linkTo: LinkTo): TreeElement[] {
  if (entries.length === 0) return [];
  const items = entries.map(({ id }): TreeElement => ['li', {}, linkTo({ kind, id })]);
  return [
    ['h2', {}, heading],
    ['ul', { class: 'world-list' }, ...items],
  ];
}

/** A page for each entry of a published world, and one with its map. All of a world is a spoiler. */
export function worldPages({ world }: Registry): Supplement | undefined {
  if (!world?.publish) return undefined;
  const { title = 'World', description } = world.data;
  const shelves = shelvesOf(world);
  const entries = new Map(
    shelves.flatMap(({ kind, entries }) => entries.map((entry) => [pathOf({ kind, id: entry.id }), entry])),
  );

  function linker({ page }: SupplementLinks): LinkTo {
    return (entry) => ['a', { href: page(pathOf(entry)) }, entries.get(pathOf(entry))?.title ?? entry.id];
  }

  const front: SupplementPage = {
    path: '',
    title,
    spoiler: true,
    body: (links) => [
      ...(description ? [['p', {}, description] satisfies TreeElement] : []),
      drawMap(world, (id) => links.page(pathOf({ kind: 'rooms', id }))),
      ...shelves.flatMap((shelf) => listOf(shelf, linker(links))),
    ],
  };
  const pages = Array.from(
    entries,
    ([path, { title, facts, passages }]): SupplementPage => ({
      path,
      title,
      spoiler: true,
      body: async (links) => [...infobox(facts, linker(links)), ...(await proseOf(passages, world))],
    }),
  );
  return { folder: 'world', pages: [front, ...pages] };
}
