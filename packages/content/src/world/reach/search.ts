import {
  endingsThatHold,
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
import { type GameEffects, gameActions, goal, type SetFlag } from './outline.ts';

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
class Moves {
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

export interface SearchInput {
  readonly world: World;
  readonly byGame: GameEffects;
  readonly goals: ReadonlySet<string>;
  /** How many steps may be tried. */
  readonly budget: number;
}

export interface Findings {
  /** The end of a route to each goal that was reached. */
  readonly reached: ReadonlyMap<string, Waypoint>;
  /** Endings that held while another fired, each with that other. */
  readonly outranked: ReadonlyMap<string, string>;
  /** Whether the budget ran out, so that a goal that was not reached may still be reachable. */
  readonly isCutShort: boolean;
}

/** Higher ranks are tried first, and equal ones in the order in which they were found. */
type Rank = (waypoint: Waypoint) => number;

const progress: Rank = ({ state, flags }) => state.taken.length + flags.size;

/** Presses on from wherever most has been done, which covers a large world quickly. */
export const FURTHEST_FIRST: Rank = progress;
/** Finds the shortest route to each goal. */
export const NEAREST_FIRST: Rank = () => 0;

/** A step that changes more than the room costs one more for this many items, flags and conditions. */
const LOAD_PER_STEP = 10;

class Frontier {
  readonly #ranks: { readonly waypoints: Waypoint[]; next: number }[] = [];
  #top = 0;

  add(waypoint: Waypoint, rank: number): void {
    this.#ranks[rank] ??= { waypoints: [], next: 0 };
    this.#ranks[rank].waypoints.push(waypoint);
    this.#top = Math.max(this.#top, rank);
  }

  take(): Waypoint | undefined {
    for (; this.#top >= 0; this.#top -= 1) {
      const queue = this.#ranks[this.#top];
      if (queue && queue.next < queue.waypoints.length) return queue.waypoints[queue.next++];
    }
    return undefined;
  }
}

/** Where the search has been, by story and room. */
type Trail = Map<string, { richest: Waypoint; readonly held: Set<bigint> }>;

/** Adds a waypoint to the trail, if it is new. Coming back with fewer items can lead nowhere new. */
function visit(trail: Trail, waypoint: Waypoint): boolean {
  const { story, room, held, state } = waypoint;
  const seen = remembered(trail, `${story} ${room}`, () => ({ richest: waypoint, held: new Set<bigint>() }));
  if (seen.held.has(held) || (seen.held.size > 0 && (held & ~seen.richest.held) === 0n)) return false;
  seen.held.add(held);
  if (state.taken.length >= seen.richest.state.taken.length) seen.richest = waypoint;
  return true;
}

function goalsAt({ world, room, state }: Waypoint): string[] {
  const here = goal.room(room);
  if (state.ending !== undefined) return [here, goal.ending(state.ending)];
  return [here, ...(world.rooms[room]?.items.map(goal.item) ?? [])];
}

/** Plays the world until every goal is reached, every route is tried, or the budget is spent. */
export function search({ world, byGame, goals, budget }: SearchInput, rank: Rank): Findings {
  const moves = new Moves(world, byGame);
  const frontier = new Frontier();
  const trail: Trail = new Map();
  const reached = new Map<string, Waypoint>();
  const outranked = new Map<string, string>();
  const conditions = Object.values(world.endings).flatMap(({ whenFlags }) => Object.keys(whenFlags)).length;
  let spent = 0;
  for (let at: Waypoint | undefined = moves.start; at && reached.size < goals.size; at = frontier.take()) {
    if (!visit(trail, at)) continue;
    if (spent >= budget) return { reached, outranked, isCutShort: true };
    for (const each of goalsAt(at)) if (goals.has(each) && !reached.has(each)) reached.set(each, at);
    const { ending } = at.state;
    if (ending !== undefined) for (const { id } of endingsThatHold(at).slice(1)) outranked.set(id, ending);
    for (const next of moves.from(at)) {
      const isWalk = next.action?.type === 'go';
      spent += isWalk ? 1 : 1 + (progress(next) + conditions) / LOAD_PER_STEP;
      frontier.add(next, rank(next));
    }
  }
  return { reached, outranked, isCutShort: false };
}
