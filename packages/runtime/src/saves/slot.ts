import { isPromise, type Steps } from '../core/attempt.ts';
import type { Task } from '../core/changes.ts';
import { WayloreError } from '../core/error.ts';
import { platform } from '../core/platform.ts';
import { same } from '../json/json.ts';
import type { Replaced, Save } from './format.ts';
import { parseSave } from './parse.ts';
import type { Store } from './store.ts';

/** How long a store may take. One that takes longer is given twice the time, so a slow one gets through. */
const PATIENCE_MILLISECONDS = 5000;
const MAX_PATIENCE_MILLISECONDS = 60_000;
/** As Node, Deno, the File System API, Capacitor and Tauri say it. Through IPC, only the words arrive. */
const NO_FILE = /\b(ENOENT|NotFound(Error)?|no such file|file (does not exist|not found)|os error [23])\b/i;

/** What a store holds, and whose it is. */
export interface Found {
  /**
   * `current`: what this runtime last wrote or accepted. `behind`: something earlier of its own, or nothing.
   * `torn`: the remains of one of its writes. `foreign`: anything else, which is not its to replace.
   */
  readonly standing: 'current' | 'behind' | 'torn' | 'foreign';
  readonly save?: Save;
  /** Why it is no save, and what it is instead. */
  readonly error?: WayloreError;
  readonly text?: string;
  readonly replaced?: readonly Replaced[];
}

/** A store that always answers, and that knows this runtime's saves from another's. */
export interface Slot {
  read(): Steps<Found>;
  write(save: Save, replaced: readonly Replaced[]): Steps<void>;
  /** Counts what was found as this runtime's own, so that it may be replaced. */
  accept(found: Found): void;
}

interface Version {
  readonly save: Save | undefined;
  /** Its write has not returned, so it may yet land. */
  writing: boolean;
}

function isMissingFile(cause: unknown): boolean {
  const { code, name, message } = Object(cause);
  return NO_FILE.test([code, name, message ?? cause].join());
}

function asText(stored: unknown): string {
  return typeof stored === 'string' ? stored : JSON.stringify(stored ?? null);
}

/** One that a newer version wrote was set aside as text, and that version can read it. */
function parseReplaced({ at, save: stored }: Replaced): Replaced {
  const save = parseSave(stored);
  return { at, save: save instanceof WayloreError ? asText(stored) : save };
}

/** `onLate` is called when a write that was given up on returns after all. */
export function createSlot(store: Store, onLate: Task): Slot {
  /** All of its own that the store may hold, oldest first, and the one that it was last seen to. */
  let versions: Version[] = [];
  let seen: Version | undefined;
  let patience = PATIENCE_MILLISECONDS;

  function inTime(answer: unknown, onAnswer?: (late: boolean) => void): unknown {
    if (!isPromise(answer)) return answer;
    return new Promise((resolve, reject) => {
      let late = false;
      const timer = platform.setTimeout(() => {
        late = true;
        reject(new Error(`it did not answer in ${patience / 1000} s`));
        patience = Math.min(patience * 2, MAX_PATIENCE_MILLISECONDS);
      }, patience);
      function answered(): void {
        platform.clearTimeout(timer);
        onAnswer?.(late);
      }
      answer.then(answered, answered);
      answer.then(resolve, reject);
    });
  }

  const mayBeTorn = (): boolean => versions.some((each) => each !== seen || !each.save);

  function identify(stored: unknown): Found {
    if (stored === undefined || stored === null || (typeof stored === 'string' && !stored.trim())) {
      return { standing: versions.length > 0 ? 'behind' : 'current' };
    }
    const parsed = parseSave(stored);
    if (parsed instanceof WayloreError) {
      const isTorn = parsed.code === 'save-corrupt' && mayBeTorn();
      return { standing: isTorn ? 'torn' : 'foreign', error: parsed, text: asText(stored) };
    }
    const { replaced, ...save } = parsed;
    const version = versions.findLast((each) => same(each.save, save));
    seen = version ?? seen;
    const standing = version ? (version === versions.at(-1) ? 'current' : 'behind') : 'foreign';
    return { standing, save, replaced: replaced?.map(parseReplaced) };
  }

  return {
    *read() {
      const finished = versions.slice(0, -1).filter(({ writing }) => !writing);
      let stored: unknown;
      try {
        stored = yield () => inTime(store.read());
      } catch (cause) {
        // A store that parses what it reads fails so on the remains of a write.
        if (cause instanceof SyntaxError && mayBeTorn()) return { standing: 'torn' };
        if (!isMissingFile(cause)) throw cause;
      }
      const found = identify(stored);
      versions = versions.filter((each) => each === seen || !finished.includes(each));
      return found;
    },
    *write(save, replaced) {
      const version = { save, writing: false };
      versions.push(version);
      yield () => {
        const answer = store.write(replaced.length > 0 ? { ...save, replaced } : save);
        version.writing = isPromise(answer);
        return inTime(answer, (late) => {
          version.writing = false;
          if (late) onLate();
        });
      };
    },
    accept({ save }) {
      seen = { save, writing: false };
      versions.push(seen);
    },
  };
}
