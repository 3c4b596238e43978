import type { Core } from '../core/core.ts';
import { ensure } from '../core/ensure.ts';
import type { Progress } from '../saves/format.ts';
import type { State } from '../saves/state.ts';
import type { Entry } from './catalog.ts';

export function peekProgress(state: State, { encounter, map }: Entry): Readonly<Progress> | undefined {
  return state.progress.get(map)?.get(encounter.id);
}

/** An encounter's record, made if it has none. */
export function progressIn(state: State, { encounter, map }: Entry): Progress {
  const records = ensure(state.progress, map, () => new Map<string, Progress>());
  return ensure(records, encounter.id, () => ({ seen: 0 }));
}

/** Two maps may share an ID: it means this map's encounter if there is one, else any map's. */
export function entriesNamed({ state, catalog }: Core, id: string): readonly Entry[] {
  const here = catalog.on(state.map).find(id);
  return here ? [here] : catalog.successors(id, undefined);
}

export function hasSeen(core: Core, id: string): boolean {
  return entriesNamed(core, id).some((entry) => peekProgress(core.state, entry)?.seen);
}
