import { runSteps, type Steps } from '../core/attempt.ts';
import type { Core } from '../core/core.ts';
import { WayloreError } from '../core/error.ts';
import { soon } from '../core/platform.ts';
import { same } from '../json/json.ts';
import type { Replaced, Save } from './format.ts';
import { createPace } from './pace.ts';
import { createReplacedGames } from './replaced.ts';
import { createSlot, type Found } from './slot.ts';
import { toSave } from './state.ts';
import type { Store } from './store.ts';

/** The methods that use the store never reject: they resolve to whether it has this game. */
export interface Autosave {
  /**
   * Why the store lacks the player's progress, if it does. `store-failed` is tried again until it passes.
   * After any other, what is stored is left alone until `overwrite` or `loadOther`.
   */
  readonly problem: WayloreError | undefined;
  /** The stored game that this one did not load, during a `store-conflict`. */
  readonly other: Save | undefined;
  /** Whether the store cannot be read, so that `overwrite` could keep no copy of what it holds. */
  readonly blind: boolean;
  /** The games that `overwrite`, `loadOther` and `bringBack` set aside, newest first. */
  readonly replaced: readonly Replaced[];
  /** Whether a change has yet to reach the store. Listeners do not hear of this. */
  readonly unsaved: boolean;
  /** Looks at the store and writes what it lacks, now. A synchronous store has it when this returns. */
  flush(): Promise<boolean>;
  /** Stores this game in place of whatever is there, which is set aside. */
  overwrite(): Promise<boolean>;
  /** Plays `other` in place of this game, which is set aside. */
  loadOther(): Promise<boolean>;
  /** Plays one of `replaced` in place of this game, which is set aside. One that is text cannot be played. */
  bringBack(replaced: Replaced): Promise<boolean>;
  /** Deletes one of `replaced` for good. */
  discard(replaced: Replaced): Promise<boolean>;
}

export interface AutosaveHooks {
  /** Takes what the store first held, or nothing where it held no save or did not answer. */
  open(save: Save | undefined): void;
  /** Replaces the game in play. */
  load(save: Save): void;
}

/** What to do where the store holds something that is not this game's. */
type Remedy = 'overwrite' | 'overwriteBlind' | 'loadOther' | undefined;

/** Reads the store, and from then on keeps it current. It runs one job at a time: read, write, read back. */
export function startAutosave(core: Core, store: Store, hooks: AutosaveHooks): Autosave {
  const { changes } = core;
  const slot = createSlot(store, request);
  const pace = createPace(serve);
  const replaced = createReplacedGames(changes);
  const requests: { readonly remedy: Remedy; resolve(stored: boolean): void }[] = [];
  let problem: WayloreError | undefined;
  let other: Save | undefined;
  let blind = false;
  let everRead = false;
  let storedVersion = 0;
  let triedVersion = 0;
  let working = false;
  let starting = true;

  const isFailing = (): boolean => problem?.code === 'store-failed';
  const isWriteDue = (): boolean =>
    !working && !core.disposed && triedVersion !== changes.savedVersion && (!problem || isFailing());

  function* read(): Steps<Found> {
    try {
      const found = yield* slot.read();
      blind = false;
      everRead = true;
      if (found.standing !== 'foreign') replaced.merge(found.replaced);
      return found;
    } catch (cause) {
      blind = true;
      throw cause;
    }
  }

  function accept(found: Found): void {
    slot.accept(found);
    replaced.merge(found.replaced);
  }

  function play(save: Save): void {
    changes.show(() => {
      replaced.add(toSave(core), save);
      hooks.load(save);
    });
  }

  /** Like `update`, it gives what is in the way, if anything. */
  function* open(): Steps<Found | undefined> {
    let found: Found | undefined;
    try {
      found = yield* read();
    } catch {
      // Playing on without the save is far worse than asking twice.
      found = yield* read();
    } finally {
      if (found?.save) accept(found);
      hooks.open(found?.save);
    }
    return found.error && found;
  }

  /** Deals with a foreign save so that writing over it loses nothing, or gives false. */
  function makeWay(found: Found, remedy: Remedy, isUnplayed: boolean): boolean {
    const { save, text = '' } = found;
    const game = toSave(core);
    if (same(save, game)) return true;
    if (remedy && remedy !== 'loadOther') replaced.add(save ?? text, game);
    else if (!save || core.disposed) return false;
    else if (remedy) play(save);
    else if (isUnplayed) hooks.load(save);
    else return false;
    return true;
  }

  /** `mayLag`: a store that answers with an earlier save has until the next check to catch up. */
  function* write(save: Save, mayLag: boolean): Steps<Found | undefined> {
    yield* slot.write(save, replaced.list);
    const found = yield* read();
    if (found.standing === 'foreign') return found;
    if (found.standing === 'current' || (mayLag && found.standing === 'behind')) return undefined;
    throw new Error('it did not keep what was written');
  }

  function* update(remedy: Remedy): Steps<Found | undefined> {
    const isFirstRead = !everRead;
    let found: Found = { standing: 'behind' };
    triedVersion = changes.savedVersion;
    try {
      found = yield* read();
    } catch (cause) {
      if (remedy !== 'overwriteBlind') throw cause;
    }
    if (found.standing === 'foreign') {
      replaced.merge(remedy && found.replaced);
      if (!makeWay(found, remedy, isFirstRead && changes.savedVersion === 0)) return found;
      accept(found);
    }
    const isChanged = storedVersion !== changes.savedVersion;
    // Another tab may have stored this very game, but without one that was set aside here.
    const isWhole = found.standing === 'current' && replaced.areIn(found.replaced);
    if (isWhole && !isChanged) return undefined;
    if (isChanged) pace.hurry();

    const save = toSave(core);
    // Inside a change, there is more to come under the same version.
    triedVersion = changes.busy ? -1 : changes.savedVersion;
    const isThere =
      found.standing !== 'behind' && same([save, replaced.list], [found.save, found.replaced ?? []]);
    const obstacle = isThere ? undefined : yield* write(save, isChanged && !problem);
    if (!obstacle) storedVersion = triedVersion;
    return obstacle;
  }

  function publish(error: WayloreError | undefined, save: Save | undefined, wasBlind: boolean): void {
    const isNew = error?.code !== problem?.code;
    if (!isNew && same(save, other) && blind === wasBlind) return;
    other = save;
    if (isNew) {
      problem = error;
      pace.hurry();
      // Until `createRuntime` has returned, the game cannot use its runtime.
      if (error && starting) soon(() => core.game.report(error));
      else if (error) core.game.report(error);
    }
    changes.show(() => {});
  }

  function* work(job: Steps<Found | undefined>, served: typeof requests): Steps<void> {
    const wasBlind = blind;
    working = true;
    pace.cancel();
    let obstacle: Found | undefined;
    let error: WayloreError | undefined;
    try {
      obstacle = yield* job;
      if (obstacle) {
        const message = 'The store holds progress that this game did not load';
        error = obstacle.error ?? new WayloreError('store-conflict', message);
      }
    } catch (cause) {
      error = new WayloreError('store-failed', 'The store could not be used', cause);
    }
    publish(error, obstacle?.save, wasBlind);
    working = false;
    for (const { resolve } of served) resolve(!error);
    if (requests.length > 0) serve();
    else if (isWriteDue()) pace.write();
    else if (!core.disposed && (isFailing() || !store.watch)) pace.check();
  }

  /** One job serves all that ask the same in a row. */
  function serve(): void {
    if (working) return;
    const remedy = requests[0]?.remedy;
    const end = requests.findIndex((each) => each.remedy !== remedy);
    runSteps(work(update(remedy), requests.splice(0, end < 0 ? Infinity : end)));
  }

  function request(remedy?: Remedy): Promise<boolean> {
    return new Promise((resolve) => {
      requests.push({ remedy, resolve });
      serve();
    });
  }

  const unwatch = store.watch?.(() => request());
  changes.subscribe(() => {
    if (isWriteDue()) pace.write();
    if (!core.disposed) return;
    pace.cancel();
    unwatch?.();
  });
  runSteps(work(open(), []));
  starting = false;

  return {
    get problem() {
      return problem;
    },
    get other() {
      return other;
    },
    get blind() {
      return blind;
    },
    get replaced() {
      return replaced.list;
    },
    get unsaved() {
      return storedVersion !== changes.savedVersion;
    },
    flush: () => request(),
    overwrite: () => request(blind ? 'overwriteBlind' : 'overwrite'),
    loadOther: () => request('loadOther'),
    async bringBack({ save }) {
      if (typeof save === 'string') return false;
      play(save);
      return request();
    },
    discard(game) {
      replaced.remove(game);
      return request();
    },
  };
}
