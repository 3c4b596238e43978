import { endingsThatHold, type World } from '@waylore/runtime';
import { Moves, type Waypoint } from './moves.ts';
import type { GameEffects } from './outline.ts';
import { goal } from './outline.ts';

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
export type Rank = (waypoint: Waypoint) => number;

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

/** Remembers where the search has been. Coming back with fewer items can lead nowhere new. */
class Trail {
  readonly #visits = new Map<string, { richest: Waypoint; readonly held: Set<bigint> }>();

  isNew(waypoint: Waypoint): boolean {
    const key = `${waypoint.story} ${waypoint.room}`;
    const visit = this.#visits.get(key);
    if (!visit) {
      this.#visits.set(key, { richest: waypoint, held: new Set([waypoint.held]) });
      return true;
    }
    if (visit.held.has(waypoint.held) || (waypoint.held & ~visit.richest.held) === 0n) return false;
    visit.held.add(waypoint.held);
    if (waypoint.state.taken.length >= visit.richest.state.taken.length) visit.richest = waypoint;
    return true;
  }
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
  const trail = new Trail();
  const reached = new Map<string, Waypoint>();
  const outranked = new Map<string, string>();
  const conditions = Object.values(world.endings).flatMap(({ whenFlags }) => Object.keys(whenFlags)).length;
  let spent = 0;
  for (let at: Waypoint | undefined = moves.start; at && reached.size < goals.size; at = frontier.take()) {
    if (!trail.isNew(at)) continue;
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
