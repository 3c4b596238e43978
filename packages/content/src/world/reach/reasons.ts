import { type Direction, type Ending, exitsOf, flagsSetBy, type Room, type World } from '@waylore/runtime';
import type { Data } from '../../yaml/index.ts';
import { goal, needsOf } from './outline.ts';
import type { Findings } from './search.ts';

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

/** The first of `others` that holds whenever `ending` does. */
export function impliedBy(ending: Ending, others: readonly Ending[]): Ending | undefined {
  const isImplied = ([name, value]: [string, unknown]): boolean => {
    const given = Object.hasOwn(ending.whenFlags, name) ? ending.whenFlags[name] : undefined;
    return value === true ? Boolean(given) : given === value;
  };
  return others.find((other) => {
    const needed = Object.entries(other.whenFlags);
    return other !== ending && needed.length > 0 && needed.every(isImplied);
  });
}

export interface Evidence {
  /** By priority. */
  readonly endings: readonly Ending[];
  readonly possible: ReadonlySet<string>;
  readonly findings: Findings;
}

/** Says why no route leads to an ending. */
export function explainEnding(ending: Ending, at: Data, { endings, possible, findings }: Evidence): void {
  const { id, whenFlags } = ending;
  const unreachable = (reason: string, hint?: string): void =>
    at.warn('world-unreachable-ending', `No route leads to the ending "${id}": ${reason}.`, hint);
  const shadowed = (winner: string, hint: string): void =>
    at.warn('world-shadowed-ending', `The ending "${id}" is always shadowed by "${winner}".`, hint);

  const flags = Object.entries(whenFlags);
  const unset = flags.find(([name, value]) => value !== false && !possible.has(goal.flag(name, value)));
  const outranking =
    impliedBy(ending, endings.slice(0, endings.indexOf(ending)))?.id ?? findings.outranked.get(id);
  const earlier = impliedBy(ending, endings);
  if (flags.length === 0) {
    const hint =
      "Give it when_flags or, if the game's code ends with it, name it in the config's world.endings.";
    unreachable('it has no conditions, so it never fires by itself', hint);
  } else if (outranking !== undefined) {
    shadowed(
      outranking,
      `Both hold at once. Put "${id}" before "${outranking}" in ending_priority, in game.md.`,
    );
  } else if (unset) {
    const hint = "If the game's code does, name the flag in the config's world.flags.";
    unreachable(`nothing within reach sets ${unset[0]} to ${unset[1]}`, hint);
  } else if (earlier) {
    shadowed(
      earlier.id,
      `"${earlier.id}" needs only some of the same flags, and on every route it has them first.`,
    );
  } else {
    unreachable('each of its flags can be set, but never all of them before play ends');
  }
}
