import type { Task } from './changes.ts';

/**
 * `reading`: the store has not answered, so the state is not yet the player's.
 * `loaded`: from a load or reset until the next `update`, the game's facts may still be the last game's.
 */
type Phase = 'reading' | 'loaded' | 'playing';

/** How far a save is from being in play, and what waits for it. */
export interface Loading {
  readonly phase: Phase;
  /** Keeps a task for the end of `reading`. In any other phase it keeps nothing, and gives false. */
  defer(task: Task): boolean;
  /** Gives the tasks that were kept. */
  enter(phase: Phase): readonly Task[];
}

export function createLoading(): Loading {
  const deferred: Task[] = [];
  const loading = {
    phase: 'playing' as Phase,
    defer(task: Task): boolean {
      if (loading.phase === 'reading') deferred.push(task);
      return loading.phase === 'reading';
    },
    enter(phase: Phase): readonly Task[] {
      loading.phase = phase;
      return deferred.splice(0);
    },
  };
  return loading;
}
