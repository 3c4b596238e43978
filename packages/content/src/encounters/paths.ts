import { isDeepStrictEqual } from 'node:util';
import type { Choice, Condition, EncounterNode } from '@waylore/runtime';
import type { Spot } from '../structure/spot.ts';

/** All that can be reached from `starts`. */
function spread(starts: readonly string[], neighbours: (id: string) => Iterable<string>): Set<string> {
  const reached = new Set(starts);
  for (const id of reached) for (const neighbour of neighbours(id)) reached.add(neighbour);
  return reached;
}

/** The nodes from which the end can be reached by `usable` choices alone. */
function leavable(
  nodes: readonly EncounterNode[],
  usable: (choice: Choice, node: EncounterNode) => boolean,
): Set<string> {
  const sources = new Map<string | undefined, string[]>();
  for (const node of nodes) {
    for (const { next } of node.choices.filter((choice) => usable(choice, node))) {
      if (!sources.has(next)) sources.set(next, []);
      sources.get(next)?.push(node.id);
    }
  }
  return spread(sources.get(undefined) ?? [], (id) => sources.get(id) ?? []);
}

function flagsSetIn(nodes: readonly EncounterNode[]): Set<string> {
  const outcomes = nodes.flatMap(({ choices }) => choices.flatMap((choice) => choice.outcomes));
  return new Set(outcomes.flatMap((outcome) => (outcome.type === 'event/setFlag' ? outcome.flag : [])));
}

/** Whether a requirement waits only on flags that the dialog itself sets. */
function isEarned(requires: Condition, flags: ReadonlySet<string>): boolean {
  if ('all' in requires) return requires.all.every((each) => isEarned(each, flags));
  if ('any' in requires) return requires.any.some((each) => isEarned(each, flags));
  return 'flag' in requires && flags.has(requires.flag);
}

/** Whether the player can count on this choice, or on its opposite, whatever state the game is in. */
function isDependable({ requires }: Choice, node: EncounterNode, flags: ReadonlySet<string>): boolean {
  if (!requires) return true;
  const opposite = 'not' in requires ? requires.not : { not: requires };
  if (node.choices.some((other) => isDeepStrictEqual(other.requires, opposite))) return true;
  return isEarned(requires, flags);
}

/** Reports the nodes that no choice leads to, and a dialog that demands a choice and may offer no way out. */
export function checkPaths(
  nodes: readonly EncounterNode[],
  dismissible: boolean,
  spotOf: (id: string) => Spot,
): void {
  const targets = new Map(nodes.map(({ id, choices }) => [id, choices.flatMap(({ next }) => next ?? [])]));
  const reached = spread([...targets.keys()].slice(0, 1), (id) => targets.get(id) ?? []);
  for (const { id } of nodes.filter((node) => !reached.has(node.id))) {
    spotOf(id).error(
      'unreachable-node',
      `No choice leads to the node "${id}".`,
      'Name it in a "next", or remove it.',
    );
  }
  if (dismissible) return;
  const flags = flagsSetIn(nodes);
  const safe = leavable(nodes, (choice, node) => isDependable(choice, node, flags));
  const trap = [...reached].findLast((id) => !safe.has(id));
  if (trap === undefined) return;
  const cause = leavable(nodes, () => true).has(trap)
    ? 'every way out has a "requires"'
    : 'no choice leads to an end';
  spotOf(trap).error(
    'inescapable-dialog',
    `The player may be unable to leave${nodes.length > 1 ? ` from the node "${trap}"` : ''}: it is not dismissible, and ${cause}.`,
    'Add a choice with no "requires" and no "next", or remove "dismissible: false".',
  );
}
