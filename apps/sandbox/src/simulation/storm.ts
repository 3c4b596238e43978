import { DT, TICKS_PER_SECOND } from './clock.ts';
import { wound } from './combat.ts';
import { end } from './events.ts';
import type { Run } from './state.ts';
import { balance } from './tables.ts';

/** The row that the storm has reached. It rolls in from the south, and all below the row is in it. */
export function stormFront(run: Run): number {
  if (!run.systems.storm) return Infinity;
  return run.area.height + (balance.storm.delay - run.tick * DT) * balance.storm.speed;
}

export function inStorm(run: Run): boolean {
  return run.player.y > stormFront(run);
}

export function secondsLeft(run: Run): number {
  return run.systems.timer > 0 ? Math.max(0, run.systems.timer - run.tick * DT) : Infinity;
}

export function stepStorm(run: Run): void {
  if (inStorm(run) && run.tick % TICKS_PER_SECOND === 0) wound(run, balance.storm.damage);
  if (secondsLeft(run) === 0) end(run, 'late');
}
