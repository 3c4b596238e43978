import {
  type FlagValues,
  movesIn,
  perform,
  type Scalar,
  type Situation,
  settle,
  WORLD_START,
  type World,
  type WorldAction,
  type WorldState,
} from '@waylore/runtime';
import { type Freedoms, gameActions, type SetFlag } from './freedoms.ts';
import { type Relevance, relevanceIn } from './relevance.ts';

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

  constructor(world: World, freedoms: Freedoms) {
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
    this.#gameActions = gameActions(freedoms).filter((action) => this.#matters(action, start));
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
    const story = this.#stories.get(key) ?? this.#stories.size;
    this.#stories.set(key, story);
    return { ...waypoint, state, flags, flag, story };
  }
}
