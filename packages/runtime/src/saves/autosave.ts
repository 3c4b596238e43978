import { attempt } from '../core/attempt.ts';
import type { Task } from '../core/changes.ts';
import { type Core, soon } from '../core/core.ts';
import { WayloreError } from '../core/error.ts';
import { platform } from '../core/platform.ts';
import { same } from '../json/json.ts';
import type { Save } from './format.ts';
import { parseSave } from './parse.ts';
import { toSave } from './state.ts';
import type { Store } from './store.ts';

// A change is written as soon as its task ends, unless changes come so fast that writing would cost frames.
const WINDOW_MILLISECONDS = 500;
const WRITES_PER_WINDOW = 5;

export interface Autosave {
  /**
   * Why the store lacks the player's progress, if it does. After `store-failed` the next change or
   * `flush` tries again. After any other, the stored save is left alone until `overwrite`.
   */
  readonly problem: WayloreError | undefined;
  /** Writes what is unwritten, now. A synchronous store has it when this returns. */
  flush(): Promise<void>;
  /** Replaces whatever is stored with this game. Ask the player first. */
  overwrite(): Promise<void>;
}

function parseStored(stored: unknown): Save | WayloreError | undefined {
  return stored === undefined || stored === null ? undefined : parseSave(stored);
}

/** Reads the store once, gives `load` what it held, and from then on keeps it current. */
export function startAutosave(core: Core, store: Store, load: (save: Save | undefined) => void): Autosave {
  const { changes } = core;
  /** What this runtime loaded, last found of its own, and last tried to write. All else is another's. */
  const own: { loaded?: Save; found?: Save; attempted?: Save } = {};
  const flushes: Task[] = [];
  let problem: WayloreError | undefined;
  let writtenVersion = 0;
  let working = true;
  let starting = true;
  let forced = false;
  let scheduled = false;
  let timer: unknown;
  let recentWrites: number[] = [];

  const isDue = (): boolean =>
    forced || (writtenVersion !== changes.savedVersion && (!problem || problem.code === 'store-failed'));

  function setProblem(error: WayloreError | undefined): void {
    if (error?.code === problem?.code) return;
    problem = error;
    if (error && starting) soon(() => core.game.report(error));
    else if (error) core.game.report(error);
    changes.show(() => {});
  }

  function finish(error?: WayloreError): void {
    working = false;
    setProblem(error);
    if (flushes.length > 0) write();
    else schedule();
  }

  function fail(cause: unknown): void {
    finish(new WayloreError('store-failed', 'The store could not be used', cause));
  }

  function write(): void {
    if (working) return;
    if (!isDue()) {
      for (const resolve of flushes.splice(0)) resolve();
      return;
    }
    const save = toSave(core.state);
    const checked = !forced;
    working = true;
    forced = false;
    writtenVersion = changes.savedVersion;
    recentWrites = [...recentWrites.slice(1 - WRITES_PER_WINDOW), Date.now()];

    function replace(stored: unknown): void {
      const present = parseStored(stored);
      if (present && !Object.values(own).some((known) => same(present, known))) {
        finish(new WayloreError('store-conflict', 'The store holds progress that this game did not load'));
        return;
      }
      if (present && !(present instanceof WayloreError)) own.found = present;
      own.attempted = save;
      attempt(
        () => store.write(save),
        () => finish(),
        fail,
      );
    }
    attempt(() => (checked ? store.read() : undefined), replace, fail);
  }

  function schedule(): void {
    if (scheduled || working || !isDue()) return;
    scheduled = true;
    const run = (): void => {
      scheduled = false;
      write();
    };
    const oldest = recentWrites.at(-WRITES_PER_WINDOW) ?? -Infinity;
    if (Date.now() - oldest < WINDOW_MILLISECONDS) timer = platform.setTimeout(run, WINDOW_MILLISECONDS);
    else soon(run);
  }

  function flush(): Promise<void> {
    platform.clearTimeout(timer);
    scheduled = false;
    if (problem?.code === 'store-failed') writtenVersion = -1;
    return new Promise((resolve) => {
      flushes.push(resolve);
      write();
    });
  }

  function begin(stored: unknown): void {
    const save = parseStored(stored);
    const unreadable = save instanceof WayloreError;
    if (save && !unreadable) own.loaded = save;
    load(own.loaded);
    finish(unreadable ? save : undefined);
  }

  changes.subscribe(schedule);
  attempt(
    () => store.read(),
    begin,
    (cause) => {
      load(undefined);
      fail(cause);
    },
  );
  starting = false;

  return {
    get problem() {
      return problem;
    },
    flush,
    overwrite() {
      forced = true;
      return flush();
    },
  };
}
