import type { Core } from '../core/core.ts';
import { draw } from './chance.ts';
import type { Entry, Obstacle } from './entry.ts';
import type { Trigger } from './format.ts';
import { peekProgress } from './progress.ts';

/** A clock that has gone backwards, as in a new run, ends a cooldown rather than stretching it. */
export function cooldownLeft(core: Core, entry: Entry): number {
  const firedAt = peekProgress(core.state, entry)?.firedAt;
  const elapsed = firedAt === undefined ? -1 : core.game.tick() - firedAt;
  return elapsed < 0 ? 0 : Math.max(0, (entry.encounter.trigger?.cooldownTicks ?? 0) - elapsed);
}

export function findObstacle(core: Core, entry: Entry): Obstacle | undefined {
  const { trigger } = entry.encounter;
  if (!trigger) return undefined;
  if (trigger.once || trigger.maxCount !== undefined) {
    const seen = peekProgress(core.state, entry)?.seen ?? 0;
    if (trigger.once && seen > 0) return 'once';
    if (seen >= (trigger.maxCount ?? Infinity)) return 'maxCount';
  }
  if (trigger.cooldownTicks && cooldownLeft(core, entry) > 0) return 'cooldown';
  entry.when ??= core.conditions.compile(trigger.when);
  return entry.when() ? undefined : 'condition';
}

function fitsStrength(trigger: Trigger | undefined, strength = Number.NaN): boolean {
  if (trigger?.minStrength !== undefined && !(strength >= trigger.minStrength)) return false;
  return trigger?.maxStrength === undefined || strength <= trigger.maxStrength;
}

/** Those of a trigger's encounters that may take one call of it. Each keeps its verdict, for `explain`. */
export function selectEligible(core: Core, ranked: readonly Entry[], strength: number | undefined): Entry[] {
  const eligible: Entry[] = [];
  for (const entry of ranked) {
    const obstacle = fitsStrength(entry.encounter.trigger, strength) ? findObstacle(core, entry) : 'strength';
    entry.verdict = obstacle ?? 'fired';
    if (!obstacle) eligible.push(entry);
  }
  return eligible;
}

const weightOf = ({ encounter }: Entry): number => encounter.trigger?.weight ?? 0;

/** Of those with a weight, one stays. Of all that stay, an exclusive one takes the call alone. */
export function selectWinners(core: Core, eligible: readonly Entry[]): readonly Entry[] {
  if (eligible.length < 2) return eligible;
  const weighted = eligible.filter(weightOf);
  const total = weighted.reduce((sum, entry) => sum + weightOf(entry), 0);
  let left = weighted[0] ? draw(core, weighted[0]) * total : 0;
  const drawn = weighted.find((entry) => {
    left -= weightOf(entry);
    return left <= 0;
  });
  for (const entry of weighted) if (entry !== drawn) entry.verdict = 'weight';
  const staying = eligible.filter((entry) => entry === drawn || !weightOf(entry));
  const exclusive = staying.find(({ encounter }) => encounter.trigger?.exclusive);
  if (!exclusive) return staying;
  for (const entry of staying) if (entry !== exclusive) entry.verdict = 'exclusive';
  return [exclusive];
}
