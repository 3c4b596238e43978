import type { BundleIndex, Identified, IdKind } from '@waylore/runtime';
import { remembered } from '../maps.ts';

/** Every rename of a bundle, as a save records it. Undefined where there is none. */
export function renamesOf(index: BundleIndex): BundleIndex['renames'] {
  const renames = new Map<string, string[]>();

  function add(kind: IdKind, id: string, former: string): void {
    remembered(renames, `${kind}:${id}`, (): string[] => []).push(former);
  }

  function addEach(kind: IdKind, items: readonly Identified[], within = ''): void {
    for (const { id, previousIds = [] } of items)
      for (const former of previousIds) add(kind, within + id, former);
  }

  const tables = [
    ['article', index.previousIds],
    ['map', index.previousMaps],
    ['flag', index.previousFlags],
  ] as const;
  for (const [kind, table = {}] of tables)
    for (const [former, id] of Object.entries(table)) add(kind, id, former);
  const encounters = [index.encounters, ...Object.values(index.maps)].flat();
  addEach('encounter', encounters);
  for (const { id, nodes } of encounters) {
    addEach('node', nodes, `${id}/`);
    for (const node of nodes) addEach('choice', node.choices, `${id}/${node.id}/`);
  }
  addEach('stage', index.stages);
  addEach('objective', index.objectives ?? []);
  for (const { id, steps } of index.objectives ?? []) addEach('step', steps, `${id}/`);
  return renames.size > 0 ? Object.fromEntries(renames) : undefined;
}
