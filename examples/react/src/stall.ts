export interface Stall {
  readonly coins: number;
  readonly price: number;
}

let stall: Stall = { coins: 0, price: 1 };
const listeners = new Set<() => void>();

/** The game's state lives outside React, so that the runtime's host can read and change it too. */
export const store = {
  get: (): Stall => stall,
  set(change: Partial<Stall>): void {
    stall = { ...stall, ...change };
    for (const listener of listeners) listener();
  },
  subscribe(listener: () => void): () => void {
    listeners.add(listener);
    return () => listeners.delete(listener);
  },
};
