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
  setTimeout(task: () => void, milliseconds: number): unknown;
  clearTimeout(timer: unknown): void;
}

export const platform = globalThis as unknown as Platform;
