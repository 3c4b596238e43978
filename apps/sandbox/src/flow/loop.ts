import type { Session } from '../lore.ts';
import { TICKS_PER_SECOND } from '../simulation/clock.ts';

/** After a longer gap than this, the game slows down instead of leaping ahead. */
const LONGEST_FRAME = 0.25;

/** Turns real time into whole steps, so that the simulation is the same at any frame rate. */
export function createStepper(): (session: Session, seconds: number) => void {
  let owed = 0;
  return ({ game, update }, seconds) => {
    owed += seconds * TICKS_PER_SECOND * game.speed;
    const speed = game.speed;
    // An encounter that opens in mid-frame changes the speed, and the rest of the frame is dropped.
    for (; owed >= 1 && game.speed === speed; owed--) game.step();
    owed %= 1;
    update();
  };
}

export function onEachFrame(frame: (seconds: number) => void): void {
  let last = performance.now();
  requestAnimationFrame(function next(now) {
    requestAnimationFrame(next);
    frame(Math.min(LONGEST_FRAME, Math.max(0, now - last) / 1000));
    last = now;
  });
}
