import type { Core } from '../core/core.ts';
import { type Chosen, chosenIn } from './chosen.ts';
import type { Entry } from './entry.ts';
import type { Choice, EncounterNode, Outcome } from './format.ts';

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

export const NO_OUTCOMES: readonly Outcome[] = [];
export const CONTINUE = 'continue';

/** A bundle leaves out what is absent. Choices that all have the same keys are quicker to read. */
function uniform(choice: Choice): Choice {
  const { id, label, requires, reason, hideUnmet, consequence, outcomes, branches, next } = choice;
  const { builtIn, once, topic } = choice;
  return {
    id,
    label,
    requires,
    reason,
    hideUnmet,
    consequence,
    outcomes,
    branches,
    next,
    builtIn,
    once,
    topic,
  };
}

/** The way back from a topic. */
export const BACK = uniform({
  id: CONTINUE,
  label: { key: 'choices.continue' },
  builtIn: true,
  outcomes: [],
});

export function nodeOf(entry: Entry, name: string | undefined): EncounterNode | undefined {
  entry.nodes ??= new Map(
    entry.encounter.nodes.map(({ id, contentId, outcomes, choices }) => [
      id,
      { id, contentId, outcomes, choices: choices.map(uniform) },
    ]),
  );
  return entry.nodes.get(name);
}

/** Undefined where it is not shown. */
function offerOf(core: Core, { node }: Scene, choice: Choice, made: Chosen): Offer | undefined {
  const nodes = made.get(choice.id);
  const chosen = nodes !== undefined && (choice.topic || nodes.includes(node.id));
  if (chosen && choice.once) return undefined;
  const enabled = !choice.requires || core.conditions.holds(choice.requires);
  return enabled || !choice.hideUnmet ? { choice, enabled, chosen } : undefined;
}

/** What the player is shown in a scene. */
export function offersIn(core: Core, scene: Scene): Offer[] {
  const offers: Offer[] = [];
  const made = chosenIn(core, scene.entry);
  for (const choice of scene.node.choices) {
    const offer = offerOf(core, scene, choice, made);
    if (offer) offers.push(offer);
  }
  if (scene.hubs.length > 0 && !offers.some(({ enabled }) => enabled)) {
    offers.push({ choice: BACK, enabled: true, chosen: false });
  }
  return offers;
}

/** The choice of that ID, if the player can make it now. */
export function enabledChoice(core: Core, scene: Scene, id: string): Choice | undefined {
  const choice = scene.node.choices.find((each) => each.id === id);
  if (choice && offerOf(core, scene, choice, chosenIn(core, scene.entry))?.enabled) return choice;
  return id === CONTINUE && offersIn(core, scene).at(-1)?.choice === BACK ? BACK : undefined;
}

/** The scene that a choice leads to, by way of the node `target`. Undefined where it ends the encounter. */
export function sceneAfter(
  { entry, node, hubs }: Scene,
  choice: Choice,
  target = choice.next,
): Scene | undefined {
  const next = nodeOf(entry, choice === BACK ? hubs.at(-1) : target);
  if (!next) return undefined;
  const behind = choice.topic ? [...hubs, node.id] : hubs;
  const returned = behind.indexOf(next.id);
  return { entry, node: next, hubs: returned < 0 ? behind : behind.slice(0, returned) };
}

/** The outcomes that are sure to follow a choice's own: the next node's or, at the end, the encounter's. */
export function outcomesAfter(scene: Scene, choice: Choice): readonly Outcome[] {
  if (choice.branches || choice === BACK) return NO_OUTCOMES;
  return (nodeOf(scene.entry, choice.next) ?? scene.entry.encounter).outcomes ?? NO_OUTCOMES;
}
