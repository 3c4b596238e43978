import { flagsSetBy, type Transition, type World, type WorldEncounter } from '@waylore/runtime';

/** The parts of a world that can decide where a route leads. The search leaves the rest alone. */
export interface Relevance {
  readonly flags: ReadonlySet<string>;
  /** Each item that something requires, with a bit of its own. */
  readonly items: ReadonlyMap<string, bigint>;
  /** The bits of items that change what a verb does, so that a player may be better off without them. */
  readonly decisive: bigint;
  readonly encounters: ReadonlySet<string>;
}

function transitionsOf({ phases }: WorldEncounter): Transition[] {
  return Object.values(phases).flatMap((phase) => phase.transitions);
}

function decisiveItems({ phases }: WorldEncounter): string[] {
  return Object.values(phases).flatMap(({ transitions }) => {
    const lastOf = new Map(transitions.map((each) => [`${each.verb} ${each.target}`, each]));
    const overriding = transitions.filter((each) => lastOf.get(`${each.verb} ${each.target}`) !== each);
    return overriding.flatMap((each) => each.requires?.item ?? []);
  });
}

export function relevanceIn(world: World): Relevance {
  const encounters = Object.values(world.encounters);
  const locks = Object.values(world.rooms).flatMap((room) => Object.values(room.lockedExits ?? {}));
  const requirements = [...locks, ...encounters.flatMap(transitionsOf)].flatMap(
    (each) => each.requires ?? [],
  );
  const flags = new Set([
    ...requirements.flatMap(({ flag }) => flag ?? []),
    ...Object.values(world.endings).flatMap(({ whenFlags }) => Object.keys(whenFlags)),
  ]);
  const required = new Set(requirements.flatMap(({ item }) => item ?? []));
  const items = new Map(Array.from(required, (id, n) => [id, 1n << BigInt(n)]));
  const matters = (encounter: WorldEncounter): boolean =>
    transitionsOf(encounter).some(
      (each) =>
        each.to === 'failed' || Object.keys(flagsSetBy(encounter, each)).some((flag) => flags.has(flag)),
    );
  return {
    flags,
    items,
    decisive: encounters.flatMap(decisiveItems).reduce((bits, id) => bits | (items.get(id) ?? 0n), 0n),
    encounters: new Set(encounters.filter(matters).map(({ id }) => id)),
  };
}
