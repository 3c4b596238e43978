import type { Content } from '../bundle/content.ts';
import { createEvaluator, type Evaluator } from '../conditions/evaluate.ts';
import { type Catalog, createCatalog } from '../encounters/catalog.ts';
import { hasSeen } from '../encounters/progress.ts';
import { same } from '../json/json.ts';
import { emptyState, type State } from '../saves/state.ts';
import { type Changes, createChanges, type Rule, type Task } from './changes.ts';
import { type Game, guardHost, type Host } from './host.ts';
import { createLoading, type Loading } from './loading.ts';

/** What every part of the runtime shares. */
export interface Core {
  /** Replaced when the language changes. */
  content: Content;
  /** Replaced by a restore or a reset. */
  state: State;
  disposed: boolean;
  readonly loading: Loading;
  readonly latches: Set<string>;
  readonly game: Game;
  readonly changes: Changes;
  readonly catalog: Catalog;
  readonly conditions: Evaluator;
}

export function createCore(content: Content, host: Host): Core {
  const game = guardHost(host);
  const core: Core = {
    content,
    state: emptyState(),
    disposed: false,
    loading: createLoading(),
    latches: new Set(),
    game,
    changes: createChanges(game.report),
    catalog: createCatalog(content.index),
    conditions: createEvaluator({
      fact: game.fact,
      flag: (name) => core.state.flags.get(name),
      seen: (id) => hasSeen(core, id),
      latch: (name) => core.latches.has(name),
    }),
  };
  return core;
}

/** Runs a task that depends on the save: after the store was read, and after any change under way. */
export function whenFree(core: Core, task: Task): void {
  if (!core.loading.defer(task)) core.changes.after(task);
}

/** Runs a task once the game's own code has returned. */
export function soon(task: Task): void {
  Promise.resolve().then(task);
}

/** Runs a write now and, if the store is still being read, again on top of what it held. */
export function writeThrough(core: Core, write: Task): void {
  core.loading.defer(write);
  write();
}

/** A view of the state, which stays the same object for as long as it is equal. */
export interface Derived<View> {
  get(): View;
  readonly refresh: Rule;
}

export function derive<View>({ changes }: Core, build: () => View): Derived<View> {
  let view = build();
  return {
    get: () => (changes.busy ? build() : view),
    refresh() {
      const next = build();
      if (same(next, view)) return;
      changes.show(() => {
        view = next;
      });
    },
  };
}
