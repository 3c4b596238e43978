import { WayloreError } from './error.ts';

/** How often a change may cause another, through commands, outcomes or listeners. */
const MAX_ROUNDS = 100;
/** How many triggers and openings one round may set off. */
const MAX_WAITING = 10_000;

export type Task = () => void;
/** Runs after every change and `update`. It calls `show` or `commit` if it finds something to do. */
export type Rule = () => void;
/** Undoes what returned it. Calling it again does nothing. */
export type Release = () => void;

/**
 * Orders every change. An action runs, then whatever it set off, then the rules, until nothing moves.
 * Only then do listeners hear, so they never see half a choice.
 */
export interface Changes {
  /** Rises with every change. */
  readonly version: number;
  /** Rises with every change that a save would hold. */
  readonly savedVersion: number;
  /** Whether a change is under way. */
  readonly busy: boolean;
  /** Changes what the player sees or, with no action, says that it has changed. */
  show(action?: Task): void;
  /** Changes what a save holds. */
  commit(action: Task): void;
  /** Runs a task now or, during a change, once that change is whole. */
  after(task: Task): void;
  /** Drops the tasks that wait. */
  cancel(): void;
  /** Applies the rules, since the game's facts may have moved. */
  settle(): void;
  /** Sets the rules, in the order in which they run, and the views, which are drawn once nothing moves. */
  follow(rules: readonly Rule[], views: readonly Rule[]): void;
  subscribe(listener: Task): Release;
  /** Ignores all that follows. */
  close(): void;
}

export function createChanges(report: (error: WayloreError) => void): Changes {
  let rules: readonly Rule[] = [];
  let views: readonly Rule[] = [];
  const listeners = new Set<Task>();
  let waiting: Task[] = [];
  let announced = 0;
  let announcing = false;
  let closed = false;

  function giveUp(culprit: string): void {
    waiting = [];
    report(new WayloreError('endless-loop', `${culprit} set each other off without end, and were stopped`));
  }

  function runRules(): void {
    for (let round = 0; round < MAX_ROUNDS && waiting.length <= MAX_WAITING; round++) {
      if (waiting.length > 0) {
        for (let count = waiting.length; count > 0; count--) waiting.shift()?.();
        continue;
      }
      const before = changes.version;
      for (const apply of rules) apply();
      if (changes.version === before && waiting.length === 0) return;
    }
    giveUp('Triggers or encounters');
    for (const apply of rules) apply();
  }

  function announce(): void {
    if (listeners.size === 0) announced = changes.version;
    announcing = true;
    for (let round = 0; announced !== changes.version; round++) {
      announced = changes.version;
      if (round === MAX_ROUNDS) {
        giveUp('Listeners');
        break;
      }
      for (const listener of [...listeners]) {
        try {
          if (listeners.has(listener)) listener();
        } catch (cause) {
          report(new WayloreError('host-threw', 'A listener threw', cause));
        }
      }
    }
    announcing = false;
  }

  function run(action?: Task): void {
    if (closed) return;
    if (changes.busy) {
      action?.();
      return;
    }
    changes.busy = true;
    try {
      action?.();
      runRules();
      for (const refresh of views) refresh();
    } finally {
      changes.busy = false;
    }
    if (!announcing) announce();
  }

  const changes = {
    version: 0,
    savedVersion: 0,
    busy: false,
    show(action?: Task): void {
      changes.version++;
      run(action);
    },
    commit(action: Task): void {
      changes.savedVersion++;
      changes.version++;
      run(action);
    },
    after(task: Task): void {
      if (changes.busy) waiting.push(task);
      else if (!closed) task();
    },
    cancel(): void {
      waiting = [];
    },
    settle: (): void => run(),
    follow(ordered: readonly Rule[], drawn: readonly Rule[]): void {
      rules = ordered;
      views = drawn;
    },
    subscribe(listener: Task): Release {
      const entry = (): void => listener();
      listeners.add(entry);
      return () => listeners.delete(entry);
    },
    close(): void {
      closed = true;
      listeners.clear();
    },
  };
  return changes;
}
