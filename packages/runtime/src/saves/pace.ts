import type { Task } from '../core/changes.ts';
import { platform, soon, type Timer } from '../core/platform.ts';

const WINDOW_MILLISECONDS = 500;
const WRITES_PER_WINDOW = 5;
const FIRST_CHECK_MILLISECONDS = 250;
const SLOWEST_CHECK_MILLISECONDS = 30_000;

/** When autosave next goes to its store. One visit is pending at most. */
export interface Pace {
  /** As soon as the present task ends, unless changes come so fast that writing would cost frames. */
  write(): void;
  /** Later each time, for a failure to pass or for another's write that raced this one's. */
  check(): void;
  /** The next check comes early again. */
  hurry(): void;
  cancel(): void;
}

export function createPace(visit: Task): Pace {
  let timer: Timer | undefined;
  let isWriteDue = false;
  let delay = FIRST_CHECK_MILLISECONDS;
  let recentWrites: number[] = [];

  function cancel(): void {
    platform.clearTimeout(timer);
    isWriteDue = false;
  }

  function writeNow(): void {
    if (!isWriteDue) return;
    recentWrites = [...recentWrites.slice(1 - WRITES_PER_WINDOW), Date.now()];
    visit();
  }

  return {
    write() {
      if (isWriteDue) return;
      cancel();
      isWriteDue = true;
      const oldest = recentWrites.at(-WRITES_PER_WINDOW) ?? -Infinity;
      if (Math.abs(Date.now() - oldest) >= WINDOW_MILLISECONDS) soon(writeNow);
      else timer = platform.setTimeout(writeNow, WINDOW_MILLISECONDS);
    },
    check() {
      timer = platform.setTimeout(visit, delay);
      timer.unref?.();
      delay = Math.min(delay * 2, SLOWEST_CHECK_MILLISECONDS);
    },
    hurry() {
      delay = FIRST_CHECK_MILLISECONDS;
    },
    cancel,
  };
}
