import {
  exitsOf,
  flagsSetBy,
  type GameAction,
  type Requirement,
  type Scalar,
  type World,
} from '@waylore/runtime';
import { append } from '../../maps.ts';

/** What the game's own code may do at any moment. */
export interface GameEffects {
  /** Each flag that it sets, with every value that the world looks for. */
  readonly flags: readonly (readonly [name: string, value: Scalar])[];
  readonly rooms: readonly string[];
  readonly items: readonly string[];
  readonly endings: readonly string[];
}

/** A flag that the game's own code sets, as a step of a route. */
export interface SetFlag {
  readonly type: 'set';
  readonly flag: string;
  readonly value: Scalar;
}

export function flagsByGame(world: World, names: Iterable<string>): GameEffects['flags'] {
  const values = new Map(Array.from(names, (name) => [name, new Set<Scalar>([true])]));
  for (const { whenFlags } of Object.values(world.endings)) {
    for (const [name, value] of Object.entries(whenFlags)) values.get(name)?.add(value);
  }
  return [...values].flatMap(([name, each]) => Array.from(each, (value) => [name, value] as const));
}

export function gameActions({ flags, rooms, items }: GameEffects): (GameAction | SetFlag)[] {
  return [
    ...flags.map(([flag, value]) => ({ type: 'set', flag, value }) as const),
    ...rooms.map((room) => ({ type: 'enter', room }) as const),
    ...items.map((item) => ({ type: 'receive', item }) as const),
  ];
}

/** Something that can come about in play. Each is one string, so that sets of them are cheap. */
export const goal = {
  room: (id: string): string => `room ${id}`,
  item: (id: string): string => `item ${id}`,
  ending: (id: string): string => `ending ${id}`,
  held: (id: string): string => `held ${id}`,
  flag: (name: string, value: Scalar = true): string => `flag ${JSON.stringify([name, value])}`,
  phase: (encounter: string, phase: string | undefined): string =>
    `phase ${JSON.stringify([encounter, phase])}`,
};

interface Rule {
  readonly needs: readonly string[];
  readonly gives: readonly string[];
}

export function needsOf({ item, flag }: Requirement = {}): string[] {
  return [...(item === undefined ? [] : [goal.held(item)]), ...(flag === undefined ? [] : [goal.flag(flag)])];
}

function flagGoals(name: string, value: Scalar): string[] {
  return value ? [goal.flag(name, value), goal.flag(name)] : [goal.flag(name, value)];
}

function* rulesOf(world: World, byGame: GameEffects): Generator<Rule> {
  for (const id of byGame.rooms) yield { needs: [], gives: [goal.room(id)] };
  for (const id of byGame.endings) yield { needs: [], gives: [goal.ending(id)] };
  for (const [name, value] of byGame.flags) yield { needs: [], gives: flagGoals(name, value) };
  for (const id of [...world.startingInventory, ...byGame.items]) {
    yield { needs: [], gives: [goal.item(id), goal.held(id)] };
  }
  for (const room of Object.values(world.rooms)) {
    const here = goal.room(room.id);
    if (room.id === world.startingRoom) yield { needs: [], gives: [here] };
    for (const { to, lock } of exitsOf(room))
      yield { needs: [here, ...needsOf(lock?.requires)], gives: [goal.room(to)] };
    for (const id of room.items) {
      const held = world.items[id]?.takeable === false ? [] : [goal.held(id)];
      yield { needs: [here], gives: [goal.item(id), ...held] };
    }
    const encounter = room.encounter === undefined ? undefined : world.encounters[room.encounter];
    if (!encounter) continue;
    yield { needs: [here], gives: [goal.phase(encounter.id, encounter.initialPhase)] };
    for (const [name, { transitions }] of Object.entries(encounter.phases)) {
      for (const transition of transitions) {
        const retreat = transition.to === 'failed' ? encounter.onFailed?.retreatTo : undefined;
        const flags = Object.entries(flagsSetBy(encounter, transition)).flatMap((flag) => flagGoals(...flag));
        const needs = [goal.phase(encounter.id, name), ...needsOf(transition.requires)];
        const rooms = retreat ? [goal.room(retreat)] : [];
        yield { needs, gives: [goal.phase(encounter.id, transition.to), ...flags, ...rooms] };
      }
    }
  }
  for (const { id, whenFlags } of Object.values(world.endings)) {
    const flags = Object.entries(whenFlags);
    const needs = flags.flatMap(([name, value]) => (value === false ? [] : goal.flag(name, value)));
    if (flags.length > 0) yield { needs, gives: [goal.ending(id)] };
  }
}

/**
 * All that could come about if no choice closed off another and no ending stopped play, in linear
 * time. What is not in it is out of reach for certain, however large the world; the search then has
 * only the rest to find, and can stop once it has.
 */
export function outline(world: World, byGame: GameEffects): Set<string> {
  const possible = new Set<string>();
  const waiting = new Map<string, Rule[]>();
  const tryRule = (rule: Rule): void => {
    const unmet = rule.needs.find((need) => !possible.has(need));
    if (unmet === undefined) for (const given of rule.gives) possible.add(given);
    else append(waiting, unmet, rule);
  };
  for (const rule of rulesOf(world, byGame)) tryRule(rule);
  for (const reached of possible) waiting.get(reached)?.forEach(tryRule);
  return possible;
}
