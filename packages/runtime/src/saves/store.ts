import type { Release } from '../core/changes.ts';
import { platform, type StorageListener } from '../core/platform.ts';
import type { Save } from './format.ts';

/** Where a runtime saves by itself. `read` and `write` may return a promise. */
export interface Store {
  /** What was last written, or its JSON text. Where nothing was: nothing, or the system's "no such file". */
  read(): unknown;
  write(save: Save): unknown;
  /** Calls a listener whenever another tab or process has written. Without it, the store is read now and then. */
  watch?(listener: () => void): Release;
}

export function localStorageStore(key: string): Store {
  return {
    read: () => platform.localStorage.getItem(key),
    write: (save) => platform.localStorage.setItem(key, JSON.stringify(save)),
    watch(listener) {
      // Whoever removes the save means it to go, so that is no reason to write it again.
      const hear: StorageListener = (event) => event.key === key && event.newValue !== null && listener();
      platform.addEventListener?.('storage', hear);
      return () => platform.removeEventListener?.('storage', hear);
    },
  };
}
