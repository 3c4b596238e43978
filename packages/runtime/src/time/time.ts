import type { Release } from '../core/changes.ts';
import type { Claims } from '../core/claims.ts';
import type { Core } from '../core/core.ts';

export interface Time {
  /** The lowest active hold, else the player's speed. A player's own pause always wins. */
  readonly speed: number;
  readonly playerSpeed: number;
  setPlayerSpeed(speed: number): void;
  /** Holds the game at a speed until released, or until the next `restore` or `reset`. */
  hold(speed: number): Release;
}

function checked(speed: number): number {
  if (Number.isFinite(speed) && speed >= 0) return speed;
  throw new RangeError(`A speed is a number from 0 up, not ${speed}.`);
}

export function createTime(core: Core, holds: Claims<number>, encounterHold: () => number | undefined): Time {
  let playerSpeed = 1;
  let told = playerSpeed;
  let telling = false;

  function speed(): number {
    let lowest = encounterHold() ?? Infinity;
    for (const held of holds.values) lowest = Math.min(lowest, held);
    return lowest === Infinity || playerSpeed === 0 ? playerSpeed : lowest;
  }

  core.changes.rule(() => {
    if (speed() === told || core.starting) return;
    told = speed();
    telling = true;
    core.game.setSpeed(told);
    telling = false;
  });

  return {
    get speed() {
      return speed();
    },
    get playerSpeed() {
      return playerSpeed;
    },
    setPlayerSpeed(wanted) {
      // A speed control that is bound both ways echoes what it was told, and that is not the player's wish.
      if (checked(wanted) === playerSpeed || (telling && wanted === told)) return;
      core.changes.show(() => {
        playerSpeed = wanted;
      });
    },
    hold: (held) => holds.add(checked(held)),
  };
}
