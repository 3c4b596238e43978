import { isDeepStrictEqual } from 'node:util';
import type { Choice, Condition, Encounter, EncounterNode } from '@waylore/runtime';
import { append } from '../../maps.ts';
import type { Data } from '../../yaml/index.ts';
import { targetsOf } from './branches.ts';
import { builtInChoice } from './choices.ts';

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
  const outcomes = nodes.flatMap((node) => [node, ...node.choices]).flatMap((each) => each.outcomes ?? []);
  return new Set(
    outcomes.flatMap((outcome) =>
      'flag' in outcome && outcome.type !== 'event/clearFlag' ? outcome.flag : [],
    ),
  );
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

/** What the checks of an encounter's paths need besides its nodes. */
export interface Paths {
  readonly starts: readonly string[];
  readonly isScript: boolean;
  readonly dismissible: boolean;
  placeOf(id: string): Data;
}

/** The same nodes, with a choice of its own for each branch. */
function withPlainChoices(nodes: readonly EncounterNode[]): EncounterNode[] {
  return nodes.map((node) => ({
    ...node,
    choices: node.choices.flatMap((choice) => targetsOf(choice).map((next) => ({ ...choice, next }))),
  }));
}

/** A node of a script that may run out of choices leads back to where its topic was asked, or else to the end. */
function withWaysBack(nodes: readonly EncounterNode[], starts: readonly string[]): EncounterNode[] {
  const byId = new Map(nodes.map((node) => [node.id, node]));
  const hubs = new Map(nodes.map(({ id }) => [id, new Set<string | undefined>()]));
  const due = starts.map((id): [string | undefined, string | undefined] => [id, undefined]);
  for (const [id = '', hub] of due) {
    if (id === hub || hubs.get(id)?.has(hub) !== false) continue;
    hubs.get(id)?.add(hub);
    for (const { next, topic } of byId.get(id)?.choices ?? []) due.push([next, topic ? id : hub]);
  }
  return nodes.map((node) => {
    const mayRunOut = node.choices.every(({ once, requires }) => once || requires);
    const waysBack = [...(mayRunOut ? (hubs.get(node.id) ?? []) : [])].map((next) =>
      builtInChoice('continue', { next }),
    );
    return { ...node, choices: [...node.choices, ...waysBack] };
  });
}

/** Reports the nodes that no choice leads to, and a dialog that has no way out. */
export function checkPaths(
  authored: readonly EncounterNode[],
  { starts, isScript, dismissible, placeOf }: Paths,
): void {
  const plain = withPlainChoices(authored);
  const targets = new Map(plain.map(({ id, choices }) => [id, choices.flatMap(({ next }) => next ?? [])]));
  const reached = spread(starts, (id) => targets.get(id) ?? []);
  for (const { id } of plain.filter((node) => !reached.has(node.id))) {
    const hint = 'Name it in a "next", or remove it.';
    placeOf(id).error('unreachable-node', `No choice leads to the node "${id}".`, hint);
  }
  const nodes = (isScript ? withWaysBack(plain, starts) : plain).filter(({ id }) => reached.has(id));
  if (!dismissible) {
    checkExits(nodes, placeOf);
    return;
  }
  const trap = isScript ? findTrap(nodes, () => true) : undefined;
  if (trap === undefined) return;
  const message = `No choice leads from the node "${trap}" to an end, so the player can only dismiss the conversation.`;
  placeOf(trap).warn('inescapable-dialog', message, 'Add "choices: [close]" to a node.');
}

function openedBy({ outcomes }: Encounter): string[] {
  return outcomes.flatMap((outcome) => (outcome.type === 'event/open' ? outcome.id : []));
}

/**
 * An encounter's own outcomes run however it ends, so a ring of them that open each other never
 * ends. Gives one of `encounters` for each ring, which may pass through `outer` ones.
 */
export function findLoops(
  encounters: readonly Encounter[],
  outer?: ReadonlyMap<string, Encounter>,
): Set<string> {
  const own = new Map(encounters.map((encounter) => [encounter.id, encounter]));
  const visited = new Set<string>();
  const loops = new Set<string>();
  const visit = (id: string): { id: string; opened: string[] } => {
    const encounter = visited.has(id) ? undefined : (own.get(id) ?? outer?.get(id));
    visited.add(id);
    return { id, opened: encounter ? openedBy(encounter) : [] };
  };
  for (const start of own.keys()) {
    const trail = [visit(start)];
    const onTrail = new Map([[start, 0]]);
    for (let here = trail.at(-1); here; here = trail.at(-1)) {
      const id = here.opened.pop();
      if (id === undefined) {
        trail.pop();
        onTrail.delete(here.id);
      } else if (onTrail.has(id)) {
        loops.add(trail.slice(onTrail.get(id)).find((step) => own.has(step.id))?.id ?? id);
      } else {
        onTrail.set(id, trail.push(visit(id)) - 1);
      }
    }
  }
  return loops;
}
