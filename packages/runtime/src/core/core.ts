import type { Content } from '../bundle/content.ts';
import { createEvaluator, type Evaluator, type Scope } from '../conditions/evaluate.ts';
import type { Scalar } from '../conditions/format.ts';
import { type Catalog, createCatalog } from '../encounters/catalog.ts';
import { hasChosen } from '../encounters/chosen.ts';
import { hasSeen } from '../encounters/progress.ts';
import { createStandings, type Standings } from '../objectives/standings.ts';
import { type State, toState } from '../saves/state.ts';
import { type Changes, createChanges, type Task } from './changes.ts';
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
  readonly standings: Standings;
  /** What conditions read. */
  readonly scope: Required<Omit<Scope, 'flag'>> & { flag(name: string): Scalar | undefined };
  readonly conditions: Evaluator;
  /** The flags, encounters and objectives that have changed since the objectives last looked. */
  readonly touched: Set<string>;
  /** The seed of a new game. There is none where nothing draws by chance. */
  newSeed(): string | undefined;
}

export function createCore(content: Content, host: Host, seed?: number | string): Core {
  const game = guardHost(host);
  const counters = new Set(content.index.counters);
  const newSeed = (): string | undefined =>
    content.index.drawsByChance ? String(seed ?? Math.floor(Math.random() * 2 ** 30)) : undefined;
  const scope: Core['scope'] = {
    fact: game.fact,
    flag: (name) => core.state.flags.get(name) ?? (counters.has(name) ? 0 : undefined),
    seen: (id) => hasSeen(core, id),
    chose: (id, choice) => hasChosen(core, id, choice),
    objective: (id) => core.standings.of(core.state, id)?.status ?? 'hidden',
    latch: (name) => core.latches.has(name),
  };
  const core: Core = {
    content,
    state: toState({ seed: newSeed() }),
    disposed: false,
    loading: createLoading(),
    latches: new Set(),
    game,
    changes: createChanges(game.report),
    catalog: createCatalog(content.index),
    standings: createStandings(content.index.objectives ?? []),
    scope,
    conditions: createEvaluator(scope),
    touched: new Set(),
    newSeed,
  };
  return core;
}

/** Runs a task that depends on the save: after the store was read, and after any change under way. */
export function whenFree(core: Core, task: Task): void {
  if (!core.loading.defer(task)) core.changes.after(task);
}

/** Runs a write now and, if the store is still being read, again on top of what it held. */
export function writeThrough(core: Core, write: Task): void {
  core.loading.defer(write);
  write();
}
