import type { Core } from '../core/core.ts';
import type { Progress } from '../saves/format.ts';
import type { State } from '../saves/state.ts';
import type { Entry } from './catalog.ts';

export function peekProgress(state: State, { encounter, map }: Entry): Readonly<Progress> | undefined {
  return state.progress.get(map)?.get(encounter.id);
}

/** An encounter's record, made if it has none. */
export function progressIn(state: State, { encounter, map }: Entry): Progress {
  const records = state.progress.get(map) ?? new Map<string, Progress>();
  const progress = records.get(encounter.id) ?? { seen: 0 };
  state.progress.set(map, records.set(encounter.id, progress));
  return progress;
}

/** Two maps may share an ID: it means this map's encounter if there is one, else any map's. */
export function hasSeen({ state, catalog }: Core, id: string): boolean {
  const here = catalog.on(state.map).find(id);
  const entries = here ? [here] : catalog.successors(id, undefined);
  return entries.some((entry) => peekProgress(state, entry)?.seen);
}
