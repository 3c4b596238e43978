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
  /** Whether `close()` works. It always does when no choice can be made, so a player is never trapped. */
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

/** `isAllowed` says whether the game would take a choice whose `requires` holds. */
export function viewScene(
  core: Core,
  words: Words,
  { entry: { encounter }, node }: Scene,
  isAllowed: (choice: Choice) => boolean,
): ActiveEncounter {
  const choices: ChoiceView[] = [];
  let demandsChoice = false;
  for (const choice of node.choices) {
    const enabled = core.conditions.holds(choice.requires);
    if (enabled || !choice.hideUnmet) choices.push(viewChoice(core, words, choice, enabled));
    demandsChoice ||= enabled && !encounter.dismissible && isAllowed(choice);
  }
  const { id, mode } = encounter;
  return { id, node: node.id, contentId: node.contentId, mode, dismissible: !demandsChoice, choices };
}
