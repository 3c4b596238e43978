import type { Task } from '../core/changes.ts';
import type { Core } from '../core/core.ts';
import { WayloreError } from '../core/error.ts';
import { soon } from '../core/platform.ts';
import { copy } from '../json/json.ts';
import { type Autosave, startAutosave } from './autosave.ts';
import type { Save } from './format.ts';
import { parseSave } from './parse.ts';
import { reconcile } from './reconcile.ts';
import type { RestoreReport } from './report.ts';
import { toSave, toState } from './state.ts';
import type { Store } from './store.ts';

export interface Saves {
  /** Resolves once the store was read, with a report if it held a save. It never rejects. */
  readonly ready: Promise<RestoreReport | undefined>;
  /** Present where the runtime has a store. */
  readonly autosave: Autosave | undefined;
  save(): Save;
  /** Replaces all state with a save, given as a value or as JSON text. */
  restore(saved: unknown): RestoreReport;
  /** Starts a new game. The language and the player's speed stay. */
  reset(): void;
}

export interface SaveHooks {
  /** Drops what belongs to a game but is in no save: holds, notices, the open article. */
  readonly forget: Task;
  /** Takes up what a save left unfinished. It runs once the game has had time to load its own state. */
  readonly resume: Task;
}

const refusal = (error?: WayloreError): RestoreReport => ({ ok: false, error, missing: [], renamed: [] });

export function createSaves(core: Core, store: Store | undefined, { forget, resume }: SaveHooks): Saves {
  function load(save: Save | undefined): RestoreReport {
    const state = toState(save ? copy(save) : {});
    const differences = save ? reconcile(core, state, save.previousIds) : { missing: [], renamed: [] };
    state.seed ??= core.newSeed();
    core.state = state;
    soon(resume);
    return { ok: true, ...differences };
  }

  function replace(save?: Save): RestoreReport {
    let report = refusal();
    core.changes.commit(() => {
      report = load(save);
      core.loading.enter('loaded');
      core.changes.cancel();
      forget();
    });
    return report;
  }

  let autosave: Autosave | undefined;
  const ready = new Promise<RestoreReport | undefined>((resolve) => {
    if (!store) return resolve(undefined);
    core.loading.enter('reading');
    autosave = startAutosave(core, store, {
      open(save) {
        // The game has restored or reset meanwhile, and that stands.
        if (core.loading.phase !== 'reading') return resolve(undefined);
        // Loaded even after `dispose`, whose last write would otherwise replace the save with an empty game.
        const report = load(save);
        const deferred = core.loading.enter('loaded');
        resolve(save && report);
        core.changes.show();
        for (const task of deferred) core.changes.after(task);
      },
      load: (save) => core.changes.show(() => core.game.onLoad(replace(save))),
    });
  });

  return {
    ready,
    autosave,
    save: () => toSave(core),
    restore(saved) {
      const save = parseSave(saved);
      if (!(save instanceof WayloreError)) return replace(save);
      core.game.report(save);
      return refusal(save);
    },
    reset() {
      replace();
    },
  };
}
