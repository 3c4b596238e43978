import type { Core } from '../core/core.ts';
import type { Entry } from './catalog.ts';
import { chosenIn } from './chosen.ts';
import type { Choice, Encounter, EncounterNode, Outcome } from './format.ts';

/** The active encounter, resolved. */
export interface Scene {
  readonly entry: Entry;
  readonly node: EncounterNode;
  /** The nodes whose topics led here, the latest last. */
  readonly hubs: readonly string[];
}

/** A choice as it stands now. */
export interface Offer {
  readonly choice: Choice;
  readonly enabled: boolean;
  readonly chosen: boolean;
}

export const CONTINUE = 'continue';
/** The way back from a topic. */
export const BACK: Choice = { id: CONTINUE, label: { key: 'choices.continue' }, builtIn: true, outcomes: [] };

export function nodeOf({ nodes }: Encounter, id: string | undefined): EncounterNode | undefined {
  return nodes.find((node) => node.id === id);
}

/** What the player is shown in a scene. */
export function offersIn(core: Core, { entry, node, hubs }: Scene): Offer[] {
  const made = chosenIn(core, entry);
  const offers: Offer[] = [];
  for (const choice of node.choices) {
    const nodes = made.get(choice.id);
    const chosen = nodes !== undefined && (choice.topic || nodes.has(node.id));
    if (chosen && choice.once) continue;
    const enabled = core.conditions.holds(choice.requires);
    if (enabled || !choice.hideUnmet) offers.push({ choice, enabled, chosen });
  }
  if (hubs.length > 0 && !offers.some(({ enabled }) => enabled)) {
    offers.push({ choice: BACK, enabled: true, chosen: false });
  }
  return offers;
}

/** The scene that a choice leads to, by way of the node `target`. Undefined where it ends the encounter. */
export function sceneAfter(
  { entry, node, hubs }: Scene,
  choice: Choice,
  target = choice.next,
): Scene | undefined {
  const next = nodeOf(entry.encounter, choice === BACK ? hubs.at(-1) : target);
  if (!next) return undefined;
  const behind = choice.topic ? [...hubs, node.id] : hubs;
  const returned = behind.indexOf(next.id);
  return { entry, node: next, hubs: returned < 0 ? behind : behind.slice(0, returned) };
}

/** The outcomes that are sure to follow a choice's own: the next node's or, at the end, the encounter's. */
export function outcomesAfter(scene: Scene, choice: Choice): readonly Outcome[] {
  if (choice.branches || choice === BACK) return [];
  return (sceneAfter(scene, choice)?.node ?? scene.entry.encounter).outcomes ?? [];
}
