import type { Release, Rule } from '../core/changes.ts';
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

export interface Timekeeper {
  readonly time: Time;
  /** Gives the game its speed, if that has changed. */
  readonly tell: Rule;
}

function isSpeed(speed: number | undefined): speed is number {
  return Number.isFinite(speed) && (speed as number) >= 0;
}

function checked(speed: number): number {
  if (isSpeed(speed)) return speed;
  throw new RangeError(`A speed is a number from 0 up, not ${speed}.`);
}

export function createTimekeeper(
  core: Core,
  holds: Claims<number>,
  encounterHold: () => number | undefined,
): Timekeeper {
  let playerSpeed = 1;
  let told = playerSpeed;
  let telling = false;
  let wasHeld = false;

  function lowestHold(): number {
    let lowest = encounterHold() ?? Infinity;
    for (const held of holds.values) lowest = Math.min(lowest, held);
    return lowest;
  }

  function speed(lowest = lowestHold()): number {
    return lowest === Infinity || playerSpeed === 0 ? playerSpeed : lowest;
  }

  /** Whatever speed the game has while nothing holds it is its own. */
  function followGame(): void {
    const own = wasHeld || playerSpeed !== told ? undefined : core.game.getSpeed();
    if (!isSpeed(own) || own === told) return;
    core.changes.show(() => {
      playerSpeed = own;
      told = own;
    });
  }

  function tell(): void {
    followGame();
    const lowest = lowestHold();
    wasHeld = lowest !== Infinity;
    if (speed(lowest) === told) return;
    told = speed(lowest);
    telling = true;
    core.game.setSpeed(told);
    telling = false;
  }

  const time: Time = {
    get speed() {
      return speed();
    },
    get playerSpeed() {
      return playerSpeed;
    },
    setPlayerSpeed(wanted) {
      // A speed control that is bound both ways echoes what it was told, and that is not the player's wish.
      if (telling && wanted === told) return;
      followGame();
      if (checked(wanted) === playerSpeed) return;
      core.changes.show(() => {
        playerSpeed = wanted;
      });
    },
    hold: (held) => holds.add(checked(held)),
  };
  return { time, tell };
}
