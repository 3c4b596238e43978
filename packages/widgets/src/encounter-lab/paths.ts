import type { Choice, Encounter } from '@waylore/runtime';
import { memoize } from './subjects.ts';

function targetsOf({ branches = [], next }: Choice): string[] {
  return [...branches.map(({ node }) => node), ...(next === undefined ? [] : [next])];
}

/** For each node that can be reached, the nodes whose topics lead there by the shortest way, the latest last. */
export const hubsIn = memoize(({ nodes, branches = [] }: Encounter): ReadonlyMap<string, string[]> => {
  const byId = new Map(nodes.map((node) => [node.id, node]));
  const starts = [...nodes.slice(0, 1).map(({ id }) => id), ...branches.map(({ node }) => node)];
  const reached = new Map(starts.map((id): [string, string[]] => [id, []]));
  for (const [id, hubs] of reached) {
    for (const choice of byId.get(id)?.choices ?? []) {
      for (const target of targetsOf(choice)) {
        if (!reached.has(target)) reached.set(target, choice.topic ? [...hubs, id] : hubs);
      }
    }
  }
  return reached;
});
