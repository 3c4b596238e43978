import { type Direction, exitsOf, flagsSetBy, type Room, type World } from '@waylore/runtime';
import { goal, needsOf } from './outline.ts';

export interface SealedDoor {
  readonly room: Room;
  readonly direction: Direction;
  /** The item or flag that opens it. */
  readonly key: string;
  /** The room beyond it that has the key. */
  readonly keeper: string;
}

/** What a player could gain in a room. */
function gainsIn(world: World, { items, encounter: id }: Room): string[] {
  const encounter = id === undefined ? undefined : world.encounters[id];
  const transitions = Object.values(encounter?.phases ?? {}).flatMap((phase) => phase.transitions);
  const flags = encounter ? transitions.flatMap((each) => Object.keys(flagsSetBy(encounter, each))) : [];
  return [...items.map(goal.held), ...flags.map((flag) => goal.flag(flag))];
}

/** The first room that has `key`, of those that can be entered only by way of `start`. */
function keeperBeyond(
  world: World,
  start: string,
  key: string,
  possible: ReadonlySet<string>,
): string | undefined {
  const beyond = new Set([start]);
  for (const id of beyond) {
    const room = world.rooms[id];
    if (!room || possible.has(goal.room(id))) continue;
    if (gainsIn(world, room).includes(key)) return id;
    for (const { to } of exitsOf(room)) beyond.add(to);
  }
  return undefined;
}

/** The locked exits that a player can get to, and whose key lies only beyond them. */
export function sealedDoors(world: World, possible: ReadonlySet<string>): SealedDoor[] {
  const rooms = Object.values(world.rooms).filter(({ id }) => possible.has(goal.room(id)));
  return rooms.flatMap((room) =>
    exitsOf(room).flatMap(({ direction, to, lock }) => {
      const missing = needsOf(lock?.requires).find((need) => !possible.has(need));
      const keeper = missing && keeperBeyond(world, to, missing, possible);
      const key = lock?.requires.item ?? lock?.requires.flag;
      return keeper && key ? { room, direction, key, keeper } : [];
    }),
  );
}
