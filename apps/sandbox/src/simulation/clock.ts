import { clamp } from './geometry.ts';
import { survival } from './tables.ts';

export const TICKS_PER_SECOND = 60;
/** Seconds in one step. */
export const DT = 1 / TICKS_PER_SECOND;
export const TICKS_PER_HOUR = survival.clock.secondsPerHour * TICKS_PER_SECOND;

export function secondsOf(gameMinutes: number): number {
  return (gameMinutes / 60) * survival.clock.secondsPerHour;
}

export function timeAt(tick: number): { day: number; hour: number } {
  const hours = survival.clock.start + tick / TICKS_PER_HOUR;
  return { day: 1 + Math.floor(hours / 24), hour: hours % 24 };
}

/** 0 by day and 1 by night, changing over the hour before dusk and the hour after dawn. */
export function darknessAt(tick: number): number {
  const { hour } = timeAt(tick);
  return clamp(Math.max(hour - survival.clock.dusk + 1, survival.clock.dawn + 1 - hour), 0, 1);
}
