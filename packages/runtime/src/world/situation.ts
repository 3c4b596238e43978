import type { Scalar } from '../conditions/format.ts';
import type { Item, Phase, Room, World, WorldEncounter } from './format.ts';

/** What a save holds of a world: IDs only. One that the world no longer has is kept, and passed over. */
export interface WorldState {
  /** Absent, the starting room. */
  readonly room?: string;
  /** The rooms that the player has been in and left. */
  readonly left: readonly string[];
  /** The items gained since the start. */
  readonly taken: readonly string[];
  /** The phase of each encounter that is not in its initial one. */
  readonly phases: Readonly<Record<string, string>>;
  readonly ending?: string;
}

export const WORLD_START: WorldState = { left: [], taken: [], phases: {} };

/** All that the rules read. */
export interface Situation {
  readonly world: World;
  readonly state: WorldState;
  flag(name: string): Scalar | undefined;
}

export function entryOf<Entry>(
  entries: Readonly<Record<string, Entry>>,
  id: string | undefined,
): Entry | undefined {
  return id !== undefined && Object.hasOwn(entries, id) ? entries[id] : undefined;
}

export function roomOf({ world, state }: Situation): Room {
  const room = entryOf(world.rooms, state.room) ?? entryOf(world.rooms, world.startingRoom);
  if (!room) throw new Error('This world has no starting room. Name one in its game.md, as starting_room.');
  return room;
}

export function isHeld({ world, state }: Situation, item: string): boolean {
  return state.taken.includes(item) || world.startingInventory.includes(item);
}

function itemsOf(world: World, ids: readonly string[]): Item[] {
  return [...new Set(ids)].flatMap((id) => entryOf(world.items, id) ?? []);
}

export function inventoryOf({ world, state }: Situation): Item[] {
  return itemsOf(world, [...world.startingInventory, ...state.taken]);
}

export function itemsHere(situation: Situation): Item[] {
  return itemsOf(situation.world, roomOf(situation).items).filter(({ id }) => !isHeld(situation, id));
}

export interface Meeting {
  readonly encounter: WorldEncounter;
  readonly phaseId: string;
  readonly phase: Phase;
}

/** The encounter in the player's room, unless it is over. */
export function meetingOf(situation: Situation): Meeting | undefined {
  const encounter = entryOf(situation.world.encounters, roomOf(situation).encounter);
  if (!encounter) return undefined;
  const saved = entryOf(situation.state.phases, encounter.id);
  const phaseId = saved === 'resolved' || entryOf(encounter.phases, saved) ? saved : encounter.initialPhase;
  const phase = entryOf(encounter.phases, phaseId);
  return phase && phaseId !== undefined ? { encounter, phaseId, phase } : undefined;
}
