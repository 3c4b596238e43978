import type { Core } from '../core/core.ts';
import type { Words } from '../text/words.ts';
import type { ContentId, EncounterId } from '../vocabulary.ts';
import { oddsOf } from './chance.ts';
import type { Choice, Encounter } from './format.ts';
import { CONTINUE, nodeOf, type Offer, offersIn, outcomesAfter, type Scene, sceneAfter } from './scene.ts';

export interface ChoiceView {
  readonly id: string;
  /** `continue` only goes on: it is a node's `next`, or the way back from a topic. */
  readonly kind: 'topic' | 'continue' | 'choice';
  readonly label: string;
  readonly enabled: boolean;
  /** Whether the player has made it before. */
  readonly chosen: boolean;
  /** As much as the player may know, with the odds. */
  readonly consequence: string | undefined;
  /** Whether `consequence` is the exact one, and not a hint. */
  readonly exact: boolean;
  /** How likely its roll or chance is to succeed, from 0 to 1, where the player may know. */
  readonly odds: number | undefined;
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

/** Whether the game would take a choice whose `requires` holds. Without it, it takes all. */
type IsAllowed = (scene: Scene, choice: Choice) => boolean;

/** A topic's roll is made after its answer, and the player weighs it before. */
function oddsFor(core: Core, { entry }: Scene, choice: Choice): number | undefined {
  const answer = choice.topic ? nodeOf(entry, choice.next) : undefined;
  return oddsOf(core, (answer?.choices.find(({ id }) => id === CONTINUE) ?? choice).branches);
}

function viewChoice(core: Core, words: Words, scene: Scene, { choice, enabled, chosen }: Offer): ChoiceView {
  const { id, topic, next, label, reason, consequence: told } = choice;
  const isKnown = told !== undefined && (!told.exactWhen || core.conditions.holds(told.exactWhen));
  const odds = isKnown && told.odds ? oddsFor(core, scene, choice) : undefined;
  const exact = odds !== undefined || (isKnown && told.exact !== undefined);
  const text = exact ? told?.exact : told?.hint;
  const said = text && words.format(text);
  const percent = odds !== undefined && `${Math.round(odds * 100)}%`;
  return {
    id,
    kind: topic ? 'topic' : id === CONTINUE && (next || scene.hubs[0]) ? 'continue' : 'choice',
    label: words.format(label),
    enabled,
    chosen,
    consequence: percent ? (said ? `${said} (${percent})` : percent) : said,
    exact,
    odds,
    reason: enabled ? undefined : reason && words.format(reason),
  };
}

/** Whether a choice may open a way that is closed now. */
function changesAnything({ state }: Core, scene: Scene, choice: Choice): boolean {
  return [...choice.outcomes, ...outcomesAfter(scene, choice)].some((outcome) => {
    if (outcome.type === 'event/setFlag') return state.flags.get(outcome.flag) !== outcome.value;
    if (outcome.type === 'event/clearFlag') return state.flags.has(outcome.flag);
    return outcome.type === 'command' || outcome.type === 'event/addFlag';
  });
}

/** Whether the player's choices can lead anywhere but round in circles. */
function hasWayOn(core: Core, start: Scene, isAllowed?: IsAllowed): boolean {
  const reached = new Map([[start.node, start]]);
  for (const scene of reached.values()) {
    const offers = offersIn(core, scene);
    if (offers.length === 0 && scene !== start) return true;
    for (const { choice, enabled, chosen } of offers) {
      if (!enabled || isAllowed?.(scene, choice) === false) continue;
      if ((choice.topic && !chosen) || choice.once || changesAnything(core, scene, choice)) return true;
      for (const target of [choice.next, ...(choice.branches ?? []).map(({ node }) => node)]) {
        const next = sceneAfter(scene, choice, target);
        if (!next) return true;
        if (!reached.has(next.node)) reached.set(next.node, next);
      }
    }
  }
  return false;
}

export function viewScene(core: Core, words: Words, scene: Scene, isAllowed?: IsAllowed): ActiveEncounter {
  const { id, mode, dismissible } = scene.entry.encounter;
  return {
    id,
    node: scene.node.id,
    contentId: scene.node.contentId,
    mode,
    dismissible: dismissible || !hasWayOn(core, scene, isAllowed),
    choices: offersIn(core, scene).map((offer) => viewChoice(core, words, scene, offer)),
  };
}
