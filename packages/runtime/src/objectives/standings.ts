import { idsOf } from '../core/ids.ts';
import type { Standing } from '../saves/format.ts';
import type { State } from '../saves/state.ts';
import type { Objective } from './format.ts';

/** The objectives, and how far a game has come in each. */
export interface Standings {
  readonly all: readonly Objective[];
  /** By its ID or a former one. */
  find(id: string): Objective | undefined;
  /** Undefined while it is hidden. */
  of(state: State, id: string): Standing | undefined;
}

export function createStandings(all: readonly Objective[]): Standings {
  const byName = new Map(all.flatMap((each) => idsOf(each).map((id) => [id, each])));
  return {
    all,
    find: (id) => byName.get(id),
    of(state, id) {
      const objective = byName.get(id);
      const saved = objective && state.objectives.get(objective.id);
      if (!objective || saved || objective.when) return saved;
      return { status: 'active', step: objective.steps[0]?.id, done: [] };
    },
  };
}
