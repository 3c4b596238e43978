import { platform } from '../core/platform.ts';
import type { Save } from './format.ts';

/** Where a runtime saves by itself. Either method may return a promise. */
export interface Store {
  /** What was last written, or its JSON text. `undefined` or `null` where nothing was. */
  read(): unknown;
  write(save: Save): unknown;
}

export function localStorageStore(key: string): Store {
  return {
    read: () => platform.localStorage.getItem(key),
    write: (save) => platform.localStorage.setItem(key, JSON.stringify(save)),
  };
}
