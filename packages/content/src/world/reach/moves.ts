import {
  type FlagValues,
  flagsSetBy,
  movesIn,
  perform,
  type Scalar,
  type Situation,
  settle,
  type Transition,
  WORLD_START,
  type World,
  type WorldAction,
  type WorldEncounter,
  type WorldState,
} from '@waylore/runtime';
import { remembered } from '../../maps.ts';
import { type GameEffects, gameActions, type SetFlag } from './outline.ts';

/** The parts of a world that can decide where a route leads. The search leaves the rest alone. */
interface Relevance {
  readonly flags: ReadonlySet<string>;
  /** Each item that something requires, with a bit of its own. */
  readonly items: ReadonlyMap<string, bigint>;
  /** The bits of items that change what a verb does, so that a player may be better off without them. */
  readonly decisive: bigint;
  readonly encounters: ReadonlySet<string>;
}

export function transitionsOf({ phases }: WorldEncounter): Transition[] {
  return Object.values(phases).flatMap((phase) => phase.transitions);
}

function decisiveItems({ phases }: WorldEncounter): string[] {
  return Object.values(phases).flatMap(({ transitions }) => {
    const lastOf = new Map(transitions.map((each) => [`${each.verb} ${each.target}`, each]));
    const overriding = transitions.filter((each) => lastOf.get(`${each.verb} ${each.target}`) !== each);
    return overriding.flatMap((each) => each.requires?.item ?? []);
  });
}

function relevanceIn(world: World): Relevance {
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

export type RouteAction = WorldAction | SetFlag;

/** Where a route has got to. */
export interface Waypoint extends Situation {
  readonly room: string;
  readonly flags: ReadonlyMap<string, Scalar>;
  /** The bits of the relevant items that were taken. */
  readonly held: bigint;
  /** Equal for two waypoints that differ at most in their room and in items that it cannot hurt to hold. */
  readonly story: number;
  readonly from?: Waypoint;
  readonly action?: RouteAction;
}

/** The ways on from a waypoint, by the rules that the game plays by. */
export class Moves {
  readonly start: Waypoint;
  readonly #relevance: Relevance;
  readonly #gameActions: readonly RouteAction[];
  readonly #stories = new Map<string, number>();

  constructor(world: World, byGame: GameEffects) {
    this.#relevance = relevanceIn(world);
    const room = world.startingRoom ?? '';
    const start: Waypoint = {
      world,
      state: WORLD_START,
      room,
      flags: new Map(),
      flag: () => undefined,
      held: 0n,
      story: -1,
    };
    this.start = this.#advance(start, {});
    this.#gameActions = gameActions(byGame).filter((action) => this.#matters(action, start));
  }

  *from(waypoint: Waypoint): Generator<Waypoint> {
    if (waypoint.state.ending !== undefined) return;
    const own = movesIn(waypoint).flatMap(({ action }) => (this.#matters(action, waypoint) ? action : []));
    for (const action of [...own, ...this.#gameActions]) {
      const next = this.#after(waypoint, action);
      if (next) yield { ...next, from: waypoint, action };
    }
  }

  #matters(action: RouteAction, { world, room }: Waypoint): boolean {
    const { flags, items, encounters } = this.#relevance;
    if (action.type === 'set') return flags.has(action.flag);
    if (action.type === 'take' || action.type === 'receive') return items.has(action.item);
    return action.type !== 'act' || encounters.has(world.rooms[room]?.encounter ?? '');
  }

  #after(waypoint: Waypoint, action: RouteAction): Waypoint | undefined {
    if (action.type === 'set') {
      const isNew = waypoint.flag(action.flag) !== action.value;
      return isNew ? this.#advance(waypoint, { [action.flag]: action.value }) : undefined;
    }
    const effect = perform(waypoint, action);
    if (effect.state === waypoint.state) return undefined;
    // Which rooms were seen changes only their prose.
    const state: WorldState = { ...effect.state, left: WORLD_START.left };
    const gained = 'item' in action ? this.#relevance.items.get(action.item ?? '') : undefined;
    const next = {
      ...waypoint,
      state,
      room: state.room ?? waypoint.room,
      held: waypoint.held | (gained ?? 0n),
    };
    return action.type === 'go' || action.type === 'enter'
      ? next
      : this.#advance(next, effect.setFlags ?? {});
  }

  #advance(waypoint: Waypoint, setFlags: FlagValues): Waypoint {
    const changes = Object.entries(setFlags).filter(([name]) => this.#relevance.flags.has(name));
    const flags = changes.length > 0 ? new Map([...waypoint.flags, ...changes]) : waypoint.flags;
    const flag = (name: string): Scalar | undefined => flags.get(name);
    const state = settle({ ...waypoint, flag });
    const decisive = String(waypoint.held & this.#relevance.decisive);
    const key = JSON.stringify([decisive, [...flags].sort(), Object.entries(state.phases).sort()]);
    const story = remembered(this.#stories, key, () => this.#stories.size);
    return { ...waypoint, state, flags, flag, story };
  }
}
