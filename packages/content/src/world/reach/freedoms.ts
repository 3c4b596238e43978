import type { GameAction, Scalar, World } from '@waylore/runtime';

/** What the game's own code may do at any moment. */
export interface Freedoms {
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

export function flagFreedoms(world: World, names: Iterable<string>): Freedoms['flags'] {
  const values = new Map(Array.from(names, (name) => [name, new Set<Scalar>([true])]));
  for (const { whenFlags } of Object.values(world.endings)) {
    for (const [name, value] of Object.entries(whenFlags)) values.get(name)?.add(value);
  }
  return [...values].flatMap(([name, each]) => Array.from(each, (value) => [name, value] as const));
}

export function gameActions({ flags, rooms, items }: Freedoms): (GameAction | SetFlag)[] {
  return [
    ...flags.map(([flag, value]) => ({ type: 'set', flag, value }) as const),
    ...rooms.map((room) => ({ type: 'enter', room }) as const),
    ...items.map((item) => ({ type: 'receive', item }) as const),
  ];
}
