import { transitionFor, type WorldAction } from './actions.ts';
import { endingOf, meets } from './conditions.ts';
import type { Direction, FlagValues, Transition, WorldEncounter } from './format.ts';
import {
  entryOf,
  isHeld,
  itemsHere,
  meetingOf,
  roomOf,
  type Situation,
  type WorldState,
} from './situation.ts';

/** What an action leads to. One that changes nothing gives the very same `state`. */
export interface Effect {
  readonly state: WorldState;
  readonly setFlags?: FlagValues;
  /** What the player is told, apart from the scene that they are now in. */
  readonly narration: readonly string[];
}

function effect(state: WorldState, ...narration: (string | undefined)[]): Effect {
  return { state, narration: narration.filter((prose): prose is string => Boolean(prose)) };
}

function enter(situation: Situation, room: string | undefined): WorldState {
  const { world, state } = situation;
  if (!entryOf(world.rooms, room)) return state;
  const from = roomOf(situation).id;
  return { ...state, room, left: state.left.includes(from) ? state.left : [...state.left, from] };
}

function receive(situation: Situation, item: string): WorldState {
  const { world, state } = situation;
  if (!entryOf(world.items, item) || isHeld(situation, item)) return state;
  return { ...state, taken: [...state.taken, item] };
}

function go(situation: Situation, direction: Direction): Effect {
  const { exits, lockedExits } = roomOf(situation);
  const lock = lockedExits?.[direction];
  if (!meets(situation, lock?.requires)) return effect(situation.state, lock?.narration);
  return effect(enter(situation, exits[direction]));
}

function take(situation: Situation, id: string): Effect {
  const canTake = itemsHere(situation).some((item) => item.id === id && item.takeable !== false);
  return effect(canTake ? receive(situation, id) : situation.state);
}

function examine(situation: Situation, item: string | undefined): Effect {
  const { world, state } = situation;
  const room = roomOf(situation);
  if (item === undefined) return effect(state, room.descriptions.examined);
  const isAtHand = room.items.includes(item) || isHeld(situation, item);
  return effect(state, isAtHand ? entryOf(world.items, item)?.long : undefined);
}

/** Every flag that a transition sets: its own, and those of the end that it brings the encounter to. */
export function flagsSetBy(
  { onResolved, onFailed }: WorldEncounter,
  { to, setFlags }: Transition,
): FlagValues {
  return {
    ...setFlags,
    ...(to === 'resolved' && onResolved?.setFlags),
    ...(to === 'failed' && onFailed?.setFlags),
  };
}

function act(situation: Situation, verb: string, target: string | undefined): Effect {
  const encounter = meetingOf(situation)?.encounter;
  const transition = transitionFor(situation, verb, target);
  if (!encounter || !transition) return effect(situation.state, encounter?.defaultWrongVerbNarration);
  const { to, narration } = transition;
  const failure = to === 'failed' ? encounter.onFailed : undefined;
  const phases = { ...situation.state.phases, [encounter.id]: to };
  if (to === 'failed' || (to === encounter.initialPhase && to !== 'resolved')) delete phases[encounter.id];
  const state = { ...enter(situation, failure?.retreatTo), phases };
  return { ...effect(state, narration, failure?.narration), setFlags: flagsSetBy(encounter, transition) };
}

/** The rules of a world, as a pure function. An action that is not possible here changes nothing. */
export function perform(situation: Situation, action: WorldAction): Effect {
  const { state } = situation;
  if (endingOf(situation)) return effect(state);
  switch (action.type) {
    case 'go':
      return go(situation, action.direction);
    case 'take':
      return take(situation, action.item);
    case 'examine':
      return examine(situation, action.item);
    case 'act':
      return act(situation, action.verb, action.target);
    case 'enter':
      return effect(enter(situation, action.room));
    case 'receive':
      return effect(receive(situation, action.item));
    case 'end':
      return effect({ ...state, ending: action.ending });
  }
}
