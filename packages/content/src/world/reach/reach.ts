import { type Ending, endingsByPriority, exitsOf, flagsSetBy, type Room, type World } from '@waylore/runtime';
import type { Data } from '../../yaml/index.ts';
import { snakeCase } from '../entries.ts';
import { exitKeys } from '../kinds/rooms.ts';
import { type GameEffects, goal, needsOf, outline } from './outline.ts';
import { type Findings, FURTHEST_FIRST, search, transitionsOf } from './search.ts';
import { findWalkthroughs, type Walkthrough } from './walkthroughs.ts';

/** The frontmatter of an entry's file, or a key in it, to report at. */
export type Locate = (kind: string, id?: string) => Data;

const NAMED_AT_MOST = 5;

function warnOfBudget(open: readonly string[], budget: number, at: Data): void {
  const more = open.length > NAMED_AT_MOST ? ` and ${open.length - NAMED_AT_MOST} more` : '';
  const names = `${open.slice(0, NAMED_AT_MOST).join(', ')}${more}`;
  const message = `The search ran out of its budget of ${budget} steps, and cannot say if a route leads to: ${names}.`;
  at.warn('world-search-budget', message, "Raise the config's world.budget to search further.");
}

/** Warns of all that no route leads to, and gives the function that finds walkthroughs. */
export function checkReach(
  world: World,
  byGame: GameEffects,
  budget: number,
  locate: Locate,
): () => Walkthrough[] {
  const possible = outline(world, byGame);
  const endings = endingsByPriority(world);
  const granted = new Set([
    ...[...world.startingInventory, ...byGame.items].map(goal.item),
    ...byGame.endings.map(goal.ending),
  ]);
  const contenders = endings.filter((ending, rank) => !impliedBy(ending, endings.slice(0, rank)));
  const candidates = [
    ...Object.keys(world.rooms).map(goal.room),
    ...Object.keys(world.items).map(goal.item),
    ...contenders.map(({ id }) => goal.ending(id)),
  ];
  const goals = new Set(candidates.filter((each) => possible.has(each) && !granted.has(each)));
  const input = { world, byGame, goals, budget };
  const findings = search(input, FURTHEST_FIRST);
  const isOutOfReach = (each: string): boolean =>
    !granted.has(each) && !findings.reached.has(each) && !(findings.isCutShort && goals.has(each));

  warnOfSealedDoors(world, possible, locate);
  for (const id of Object.keys(world.rooms).filter((room) => isOutOfReach(goal.room(room)))) {
    const hint = "If the game's code moves the player there, name it in the config's world.rooms.";
    locate('rooms', id).warn('world-unreachable-room', `No route leads to the room "${id}".`, hint);
  }
  for (const id of Object.keys(world.items).filter((item) => isOutOfReach(goal.item(item)))) {
    const hint =
      "Put it in a room that can be reached or, if the game's code gives it, in the config's world.items.";
    locate('items', id).warn('world-unreachable-item', `No route leads to the item "${id}".`, hint);
  }
  for (const ending of endings.filter(({ id }) => isOutOfReach(goal.ending(id)))) {
    explainEnding(ending, locate('endings', ending.id), { endings, possible, findings });
  }
  const open = [...goals].filter((each) => !findings.reached.has(each));
  if (findings.isCutShort) warnOfBudget(open, budget, locate('game'));
  return () => findWalkthroughs(input, findings);
}

/** What a player could gain in a room. */
function gainsIn(world: World, { items, encounter: id }: Room): string[] {
  const encounter = id === undefined ? undefined : world.encounters[id];
  const flags = encounter
    ? transitionsOf(encounter).flatMap((each) => Object.keys(flagsSetBy(encounter, each)))
    : [];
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

/** Warns of the locked exits that a player can get to, and whose key lies only beyond them. */
function warnOfSealedDoors(world: World, possible: ReadonlySet<string>, locate: Locate): void {
  for (const room of Object.values(world.rooms).filter(({ id }) => possible.has(goal.room(id)))) {
    for (const { direction, to, lock } of exitsOf(room)) {
      const missing = needsOf(lock?.requires).find((need) => !possible.has(need));
      const keeper = missing && keeperBeyond(world, to, missing, possible);
      const key = lock?.requires.item ?? lock?.requires.flag;
      if (!keeper || !key) continue;
      const keys = exitKeys(direction);
      const message = `${snakeCase(keys.to)} needs "${key}", which is locked behind it, in the room "${keeper}".`;
      const hint = 'Move it to this side of the door, or add another way in.';
      locate('rooms', room.id).at(keys.requires).warn('world-key-behind-door', message, hint);
    }
  }
}

/** The first of `others` that holds whenever `ending` does. */
function impliedBy(ending: Ending, others: readonly Ending[]): Ending | undefined {
  const isImplied = ([name, value]: [string, unknown]): boolean => {
    const given = Object.hasOwn(ending.whenFlags, name) ? ending.whenFlags[name] : undefined;
    return value === true ? Boolean(given) : given === value;
  };
  return others.find((other) => {
    const needed = Object.entries(other.whenFlags);
    return other !== ending && needed.length > 0 && needed.every(isImplied);
  });
}

interface Evidence {
  /** By priority. */
  readonly endings: readonly Ending[];
  readonly possible: ReadonlySet<string>;
  readonly findings: Findings;
}

/** Says why no route leads to an ending. */
function explainEnding(ending: Ending, at: Data, { endings, possible, findings }: Evidence): void {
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
    const hint = `Both hold at once. Put "${id}" before "${outranking}" in ending_priority, in game.md.`;
    shadowed(outranking, hint);
  } else if (unset) {
    const hint = "If the game's code does, name the flag in the config's world.flags.";
    unreachable(`nothing within reach sets ${unset[0]} to ${unset[1]}`, hint);
  } else if (earlier) {
    const hint = `"${earlier.id}" needs only some of the same flags, and on every route it has them first.`;
    shadowed(earlier.id, hint);
  } else {
    unreachable('each of its flags can be set, but never all of them before play ends');
  }
}
