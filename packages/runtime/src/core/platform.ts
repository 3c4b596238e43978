export type StorageListener = (event: { key: string | null; newValue: string | null }) => void;

/** In Node, `unref` lets the process end before the timer is due. */
export interface Timer {
  unref?(): void;
}

/** The few globals that browsers, workers and Node share but ECMAScript does not define. */
interface Platform {
  readonly console: { error(error: unknown): void };
  readonly localStorage: {
    getItem(key: string): string | null;
    setItem(key: string, value: string): void;
  };
  fetch(
    url: string,
    options?: { cache: 'no-cache' },
  ): Promise<{ ok: boolean; status: number; json(): Promise<unknown> }>;
  setTimeout(task: () => void, milliseconds: number): Timer;
  clearTimeout(timer: Timer | undefined): void;
  addEventListener?(type: 'storage', listener: StorageListener): void;
  removeEventListener?(type: 'storage', listener: StorageListener): void;
}

export const platform = globalThis as unknown as Platform;

/** Runs a task once the game's own code has returned. */
export function soon(task: () => void): void {
  Promise.resolve().then(task);
}
