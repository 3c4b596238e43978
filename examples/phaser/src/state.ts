/** All that the game itself saves. */
export interface State {
  x: number;
  y: number;
  pearls: number;
  pings: number;
}

export function newState(): State {
  return { x: 120, y: 180, pearls: 0, pings: 0 };
}

export const state = newState();
