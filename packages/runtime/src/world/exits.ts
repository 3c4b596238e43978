import type { Direction, Lock, Room } from './format.ts';

export const DIRECTIONS: Readonly<Record<Direction, string>> = {
  n: 'north',
  s: 'south',
  e: 'east',
  w: 'west',
  u: 'up',
  d: 'down',
};

export interface Exit {
  readonly direction: Direction;
  readonly to: string;
  readonly lock?: Lock;
}

export function exitsOf({ exits, lockedExits }: Room): Exit[] {
  return (Object.entries(exits) as [Direction, string][]).map(([direction, to]) => ({
    direction,
    to,
    lock: lockedExits?.[direction],
  }));
}
