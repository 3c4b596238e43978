import { TICKS_PER_HOUR, timeAt } from '../clock.ts';
import { wound } from '../combat.ts';
import { cue, trigger } from '../events.ts';
import { clamp } from '../geometry.ts';
import type { ExpeditionRun } from '../state.ts';
import { survival } from '../tables.ts';

export const NEEDS = ['hydration', 'nutrition', 'fatigue'] as const;
export type Need = (typeof NEEDS)[number];

const PANGS_PER_HOUR = 4;

export function changeNeed({ expedition }: ExpeditionRun, need: Need, amount: number): void {
  expedition[need] = clamp(expedition[need] + amount, 0, 100);
}

/** Meat first, since it is the better meal. */
export function nextMeal({ player }: ExpeditionRun): 'meat' | 'berries' | undefined {
  return (['meat', 'berries'] as const).find((food) => player.pack[food] > 0);
}

export function eat(run: ExpeditionRun): void {
  const food = nextMeal(run);
  if (!food) return;
  run.player.pack[food]--;
  changeNeed(run, 'nutrition', survival.nutrition[food]);
  cue(run, 'found', run.player, { amount: survival.nutrition[food], label: 'hud.nutrition' });
}

function effortPerHour({ player }: ExpeditionRun): number {
  if (player.sprinting) return survival.fatigue.sprinting;
  return player.moving ? survival.fatigue.walking : 0;
}

export function stepNeeds(run: ExpeditionRun): void {
  changeNeed(run, 'hydration', -survival.hydration.perHour / TICKS_PER_HOUR);
  changeNeed(run, 'nutrition', -survival.nutrition.perHour / TICKS_PER_HOUR);
  changeNeed(run, 'fatigue', (survival.fatigue.perHour + effortPerHour(run)) / TICKS_PER_HOUR);

  const starving = run.expedition.hydration === 0 || run.expedition.nutrition === 0;
  if (starving && run.tick % (TICKS_PER_HOUR / PANGS_PER_HOUR) === 0) {
    wound(run, survival.health.starving / PANGS_PER_HOUR);
  }
  if (run.tick % TICKS_PER_HOUR !== 0) return;
  trigger(run, 'hour_passed');
  if (timeAt(run.tick).hour === survival.clock.dusk) trigger(run, 'night_fell');
}
