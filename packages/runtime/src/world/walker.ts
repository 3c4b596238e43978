import type { Content } from '../bundle/content.ts';
import { expectShape, object, optional, record, string, strings } from '../json/shape.ts';
import type { Runtime } from '../runtime.ts';
import { actionsIn, type OfferedAction, type WorldAction } from './actions.ts';
import { endingOf, settle } from './conditions.ts';
import type { Ending, Item, Room, World, WorldEncounter } from './format.ts';
import { flagsSetBy, perform } from './perform.ts';
import { localData } from './prose.ts';
import { followRenames } from './renames.ts';
import {
  inventoryOf,
  itemsHere,
  meetingOf,
  roomOf,
  type Situation,
  WORLD_START,
  type WorldState,
} from './situation.ts';

/** All that there is to show of a world at one moment. */
export interface Scene {
  readonly room: Room;
  /** The room's `first-visit` until the player has left it once, and then its `revisit`. */
  readonly description: string;
  readonly items: readonly Item[];
  readonly inventory: readonly Item[];
  /** The IDs of the rooms that the player has been in, this one included. */
  readonly visited: readonly string[];
  /** The encounter in this room, until it is over. */
  readonly encounter?: {
    readonly definition: WorldEncounter;
    readonly phase: string;
    readonly description: string;
  };
  readonly ending?: Ending;
  /** None once the world has ended. */
  readonly actions: readonly OfferedAction[];
}

/** Plays a world in a runtime: its flags are `lore.flags`, and its place is saved with the rest. */
export interface Walker {
  readonly world: World;
  /** Made anew on each call. Listen with `lore.subscribe`. */
  scene(): Scene;
  /** Gives what the player is told in answer. An action that is not possible here changes nothing. */
  do(action: WorldAction): readonly string[];
  /** Goes back to the start, and clears the flags that the world's encounters set. */
  restart(): void;
}

/** In the language of `content`, as far as it is translated. */
export async function loadWorld(content: Content): Promise<World> {
  const world = await localData(content, 'world');
  const entries = record(object({ id: string }));
  const lists = { startingInventory: strings, endingPriority: strings };
  expectShape(
    world,
    object({ ...lists, rooms: entries, items: entries, encounters: entries, endings: entries }),
  );
  return world as World;
}

function sceneOf(situation: Situation): Scene {
  const { left } = situation.state;
  const room = roomOf(situation);
  const meeting = meetingOf(situation);
  return {
    room,
    description: left.includes(room.id) ? room.descriptions.revisit : room.descriptions.firstVisit,
    items: itemsHere(situation),
    inventory: inventoryOf(situation),
    visited: [...new Set([...left, room.id])].filter((id) => Object.hasOwn(situation.world.rooms, id)),
    encounter: meeting && {
      definition: meeting.encounter,
      phase: meeting.phaseId,
      description: meeting.phase.description,
    },
    ending: endingOf(situation),
    actions: actionsIn(situation),
  };
}

function flagsSetIn({ encounters }: World): string[] {
  return Object.values(encounters).flatMap((encounter) =>
    Object.values(encounter.phases)
      .flatMap(({ transitions }) => transitions)
      .flatMap((transition) => Object.keys(flagsSetBy(encounter, transition))),
  );
}

export function createWalker(lore: Runtime, world: World): Walker {
  const part = lore.part<WorldState>('world', WORLD_START);
  const faultIn = object({
    room: optional(string),
    left: strings,
    taken: strings,
    phases: record(string),
    ending: optional(string),
  });

  /** Settled anew each time, since the game's own code may have set the last flag of an ending. */
  function settled(state: WorldState): Situation {
    const situation = { world, state, flag: lore.flags.get };
    return { ...situation, state: settle(situation) };
  }

  function now(): Situation {
    const saved = part.get();
    return settled(faultIn(saved) === undefined ? followRenames(world, saved) : WORLD_START);
  }

  return {
    world,
    scene: () => sceneOf(now()),
    do(action) {
      const before = now();
      const { state, setFlags = {}, narration } = perform(before, action);
      if (state === before.state) return narration;
      lore.batch(() => {
        for (const [name, value] of Object.entries(setFlags)) lore.flags.set(name, value);
        part.set(settled(state).state);
      });
      return narration;
    },
    restart() {
      lore.batch(() => {
        for (const name of flagsSetIn(world)) lore.flags.set(name, undefined);
        part.set(WORLD_START);
      });
    },
  };
}
