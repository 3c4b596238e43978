import { endingOf, meets } from './conditions.ts';
import { exitsOf } from './exits.ts';
import type { Direction, Transition } from './format.ts';
import { entryOf, inventoryOf, itemsHere, meetingOf, roomOf, type Situation } from './situation.ts';

export type PlayerAction =
  | { readonly type: 'go'; readonly direction: Direction }
  | { readonly type: 'take'; readonly item: string }
  /** With no item, the room. */
  | { readonly type: 'examine'; readonly item?: string }
  | { readonly type: 'act'; readonly verb: string; readonly target?: string };

/** What only the game's own code does. No lock stops it. */
export type GameAction =
  | { readonly type: 'enter'; readonly room: string }
  | { readonly type: 'receive'; readonly item: string }
  | { readonly type: 'end'; readonly ending: string };

export type WorldAction = PlayerAction | GameAction;

export interface OfferedAction {
  readonly action: PlayerAction;
  /** In English, unless the world gives the words. */
  readonly label: string;
}

/** The first transition of the current phase that takes a verb and target, and whose requirement is met. */
export function transitionFor(situation: Situation, verb: string, target?: string): Transition | undefined {
  return meetingOf(situation)?.phase.transitions.find(
    (each) => each.verb === verb && each.target === target && meets(situation, each.requires),
  );
}

/** The words of the actions that every world has. A direction's key is for going that way. */
export const ACTION_LABELS = {
  take: 'Take {item}',
  examine: 'Examine {item}',
  look: 'Look around',
  n: 'Go north',
  s: 'Go south',
  e: 'Go east',
  w: 'Go west',
  u: 'Go up',
  d: 'Go down',
};

function wordsFor({ world }: Situation, action: keyof typeof ACTION_LABELS, item = ''): string {
  return (world.actionLabels?.[action] ?? ACTION_LABELS[action]).replace('{item}', () => item);
}

export function labelOf({ label, chipLabel, verb, target = '' }: Transition): string {
  return label ?? chipLabel ?? `${verb.charAt(0).toUpperCase()}${verb.slice(1)} ${target}`.trim();
}

function encounterActions(situation: Situation): OfferedAction[] {
  return (meetingOf(situation)?.phase.transitions ?? [])
    .filter((each) => each === transitionFor(situation, each.verb, each.target))
    .map((each) => ({ action: { type: 'act', verb: each.verb, target: each.target }, label: labelOf(each) }));
}

/** What can change the situation. A locked exit is among them, since trying it is how a player learns of the lock. */
export function movesIn(situation: Situation): OfferedAction[] {
  if (endingOf(situation)) return [];
  const offered = encounterActions(situation);
  for (const { id, short, takeable = true } of itemsHere(situation)) {
    if (takeable)
      offered.push({ action: { type: 'take', item: id }, label: wordsFor(situation, 'take', short) });
  }
  for (const { direction, to } of exitsOf(roomOf(situation))) {
    if (!entryOf(situation.world.rooms, to)) continue;
    offered.push({ action: { type: 'go', direction }, label: wordsFor(situation, direction) });
  }
  return offered;
}

export function actionsIn(situation: Situation): OfferedAction[] {
  if (endingOf(situation)) return [];
  const looks = [...itemsHere(situation), ...inventoryOf(situation)].map(
    ({ id, short }): OfferedAction => ({
      action: { type: 'examine', item: id },
      label: wordsFor(situation, 'examine', short),
    }),
  );
  return [
    ...movesIn(situation),
    { action: { type: 'examine' }, label: wordsFor(situation, 'look') },
    ...looks,
  ];
}
