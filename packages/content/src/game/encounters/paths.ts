import { isDeepStrictEqual } from 'node:util';
import type { Choice, Condition, Encounter, EncounterNode } from '@waylore/runtime';
import { append } from '../../maps.ts';
import type { Data } from '../../yaml/index.ts';

type ChoiceTest = (choice: Choice, node: EncounterNode) => boolean;

/** All that can be reached from `starts`. */
function spread(starts: readonly string[], neighbours: (id: string) => Iterable<string>): Set<string> {
  const reached = new Set(starts);
  for (const id of reached) for (const neighbour of neighbours(id)) reached.add(neighbour);
  return reached;
}

/** A node from which `usable` choices alone do not lead to the end, if there is one. */
function findTrap(nodes: readonly EncounterNode[], usable: ChoiceTest): string | undefined {
  const sources = new Map<string | undefined, string[]>();
  for (const node of nodes) {
    for (const { next } of node.choices.filter((choice) => usable(choice, node))) {
      append(sources, next, node.id);
    }
  }
  const safe = spread(sources.get(undefined) ?? [], (id) => sources.get(id) ?? []);
  return nodes.findLast(({ id }) => !safe.has(id))?.id;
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
  if (!requires || isEarned(requires, flags)) return true;
  const opposite = 'not' in requires ? requires.not : { not: requires };
  return node.choices.some((other) => isDeepStrictEqual(other.requires, opposite));
}

/**
 * The runtime lets the player close a node in which no choice is enabled. So `requires` traps nobody
 * unless the node also has a choice that goes round again.
 */
function checkExits(nodes: readonly EncounterNode[], placeOf: (id: string) => Data): void {
  const flags = flagsSetIn(nodes);
  const dependable: ChoiceTest = (choice, node) => isDependable(choice, node, flags);
  const doubtful = findTrap(nodes, dependable);
  if (doubtful === undefined) return;
  const withoutEnd = findTrap(nodes, () => true);
  const allGated = new Set(nodes.filter((node) => !node.choices.some((choice) => dependable(choice, node))));
  const trap =
    withoutEnd ?? findTrap(nodes, (choice, node) => allGated.has(node) || dependable(choice, node));
  const from = nodes.length > 1 ? `the node "${trap ?? doubtful}"` : 'this encounter';
  const hint = 'Add a choice with no "requires" and no "next", or remove "dismissible: false".';
  if (trap === undefined) {
    const message = `A choice is demanded, but each way out of ${from} has a "requires" that may fail.`;
    placeOf(doubtful).warn('inescapable-dialog', message, hint);
  } else {
    const cause = withoutEnd === undefined ? 'each way out has a "requires"' : 'no choice leads to an end';
    const message = `The player cannot leave ${from}: it is not dismissible, and ${cause}.`;
    placeOf(trap).error('inescapable-dialog', message, hint);
  }
}

/** Reports the nodes that no choice leads to, and a dialog that demands a choice and has no way out. */
export function checkPaths(
  nodes: readonly EncounterNode[],
  dismissible: boolean,
  placeOf: (id: string) => Data,
): void {
  const targets = new Map(nodes.map(({ id, choices }) => [id, choices.flatMap(({ next }) => next ?? [])]));
  const reached = spread([...targets.keys()].slice(0, 1), (id) => targets.get(id) ?? []);
  for (const { id } of nodes.filter((node) => !reached.has(node.id))) {
    const hint = 'Name it in a "next", or remove it.';
    placeOf(id).error('unreachable-node', `No choice leads to the node "${id}".`, hint);
  }
  if (!dismissible)
    checkExits(
      nodes.filter(({ id }) => reached.has(id)),
      placeOf,
    );
}

function openedBy({ outcomes }: Encounter): string[] {
  return outcomes.flatMap((outcome) => (outcome.type === 'event/open' ? outcome.id : []));
}

/**
 * An encounter's own outcomes run however it ends, so a ring of them that open each other never
 * ends. Gives one encounter of each ring.
 */
export function findLoops(encounters: readonly Encounter[]): string[] {
  const unvisited = new Map(encounters.map((encounter) => [encounter.id, openedBy(encounter)]));
  const loops = new Set<string>();
  for (const [start, opened] of unvisited) {
    const trail = [{ id: start, opened }];
    const onTrail = new Set([start]);
    for (let here = trail.at(-1); here; here = trail.at(-1)) {
      const id = here.opened.pop();
      if (id === undefined) {
        trail.pop();
        onTrail.delete(here.id);
        unvisited.delete(here.id);
      } else if (onTrail.has(id)) {
        loops.add(id);
      } else {
        onTrail.add(id);
        trail.push({ id, opened: unvisited.get(id) ?? [] });
      }
    }
  }
  return [...loops];
}
