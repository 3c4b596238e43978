import { ensure } from '../core/ensure.ts';
import type { Progress } from '../saves/format.ts';
import type { State } from '../saves/state.ts';
import type { Catalog } from './catalog.ts';
import type { Entry } from './entry.ts';

/** The encounters, and one game's way through them. */
export interface Playthrough {
  readonly catalog: Catalog;
  readonly state: State;
}

export function peekProgress(state: State, { encounter, map }: Entry): Readonly<Progress> | undefined {
  return state.progress.get(map)?.get(encounter.id);
}

/** An encounter's record, made if it has none. */
export function progressIn(state: State, { encounter, map }: Entry): Progress {
  const records = ensure(state.progress, map, () => new Map<string, Progress>());
  return ensure(records, encounter.id, () => ({ seen: 0 }));
}

/** Two maps may share an ID: it means this map's encounter if there is one, else any map's. */
export function entriesNamed({ state, catalog }: Playthrough, id: string): readonly Entry[] {
  const here = catalog.on(state.map).find(id);
  return here ? [here] : catalog.successors(id, undefined);
}

export function hasSeen(play: Playthrough, id: string): boolean {
  return entriesNamed(play, id).some((entry) => peekProgress(play.state, entry)?.seen);
}
