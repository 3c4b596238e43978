import type { Core } from '../core/core.ts';
import type { Words } from '../text/words.ts';
import type { ContentId, EncounterId } from '../vocabulary.ts';
import type { Scene } from './flow.ts';
import type { Choice, Encounter } from './format.ts';

export interface ChoiceView {
  readonly id: string;
  readonly label: string;
  readonly enabled: boolean;
  /** As much as the player may know. */
  readonly consequence: string | undefined;
  /** Whether `consequence` is the exact one, and not a hint. */
  readonly exact: boolean;
  /** Why it is disabled, where the author says. */
  readonly reason: string | undefined;
}

export interface ActiveEncounter {
  readonly id: EncounterId;
  readonly node: string;
  readonly contentId: ContentId;
  readonly mode: Encounter['mode'];
  /** Whether `close()` works. It always does when no choice leads on, so a player is never trapped. */
  readonly dismissible: boolean;
  readonly choices: readonly ChoiceView[];
}

function viewChoice({ conditions }: Core, words: Words, choice: Choice, enabled: boolean): ChoiceView {
  const { exact, exactWhen, hint } = choice.consequence ?? {};
  const isExact = exact !== undefined && conditions.holds(exactWhen);
  const consequence = isExact ? exact : hint;
  return {
    id: choice.id,
    label: words.format(choice.label),
    enabled,
    consequence: consequence && words.format(consequence),
    exact: isExact,
    reason: enabled ? undefined : choice.reason && words.format(choice.reason),
  };
}

/** Whether a choice may open a way that is closed now. */
function changesAnything({ state }: Core, { outcomes }: Choice): boolean {
  return outcomes.some((outcome) => {
    if (outcome.type === 'event/setFlag') return state.flags.get(outcome.flag) !== outcome.value;
    return outcome.type === 'event/clearFlag' ? state.flags.has(outcome.flag) : outcome.type === 'command';
  });
}

/** Whether the player's choices can lead anywhere but round in circles. */
function hasWayOn(core: Core, { entry, node }: Scene, isAllowed: (choice: Choice) => boolean): boolean {
  const reached = new Set([node]);
  for (const { choices } of reached) {
    for (const choice of choices) {
      if (!core.conditions.holds(choice.requires) || !isAllowed(choice)) continue;
      const next = entry.encounter.nodes.find(({ id }) => id === choice.next);
      if (!next || changesAnything(core, choice)) return true;
      reached.add(next);
    }
  }
  return false;
}

/** `isAllowed` says whether the game would take a choice whose `requires` holds. */
export function viewScene(
  core: Core,
  words: Words,
  scene: Scene,
  isAllowed: (choice: Choice) => boolean,
): ActiveEncounter {
  const { encounter } = scene.entry;
  const { node } = scene;
  const choices: ChoiceView[] = [];
  for (const choice of node.choices) {
    const enabled = core.conditions.holds(choice.requires);
    if (enabled || !choice.hideUnmet) choices.push(viewChoice(core, words, choice, enabled));
  }
  const dismissible = encounter.dismissible || !hasWayOn(core, scene, isAllowed);
  const { id, mode } = encounter;
  return { id, node: node.id, contentId: node.contentId, mode, dismissible, choices };
}
