import { endingsByPriority, type World } from '@waylore/runtime';
import type { Data } from '../../yaml/index.ts';
import { snakeCase } from '../fields.ts';
import { exitKeys } from '../kinds/rooms.ts';
import type { GameEffects } from './outline.ts';
import { goal, outline } from './outline.ts';
import { explainEnding, impliedBy, sealedDoors } from './reasons.ts';
import { FURTHEST_FIRST, search } from './search.ts';
import { findWalkthroughs, type Walkthrough } from './walkthroughs.ts';

/** The frontmatter of an entry's file, or a key in it, to report at. */
export type Locate = (kind: string, id?: string) => Data;

const NAMED_AT_MOST = 5;

function warnOfSealedDoors(world: World, possible: ReadonlySet<string>, locate: Locate): void {
  for (const { room, direction, key, keeper } of sealedDoors(world, possible)) {
    const { to, requires } = exitKeys(direction);
    const message = `${snakeCase(to)} needs "${key}", which is locked behind it, in the room "${keeper}".`;
    const hint = 'Move it to this side of the door, or add another way in.';
    locate('rooms', room.id).at(requires).warn('world-key-behind-door', message, hint);
  }
}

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
