import { cue, trigger } from '../events.ts';
import { bearing, distance, type Point, radians, turn } from '../geometry.ts';
import { terrainAt } from '../maps/grid.ts';
import { inLineOfSight } from '../maps/sight.ts';
import { routeTo } from '../movement.ts';
import type { Area, Creature, Run } from '../state.ts';
import { balance, creatures } from '../tables.ts';

export function living(area: Area): Creature[] {
  return area.creatures.filter((creature) => creature.health > 0);
}

export function isFighting({ mood }: Creature): boolean {
  return mood === 'chase' || mood === 'windup' || mood === 'recover';
}

export function isSpotted(run: Run): boolean {
  return living(run.area).some(isFighting);
}

export function isHidden({ area, player }: Run): boolean {
  return terrainAt(area, player) === 'bush' && !player.sprinting;
}

export function setMood(creature: Creature, mood: Creature['mood']): void {
  Object.assign(creature, { mood, timer: 0, route: [], telegraph: undefined });
}

/** A hunter keeps downwind: a wolf notices them at half the distance, and a deer never. */
export function sightOf(run: Run, creature: Creature): number {
  const { sight } = creatures[creature.kind];
  if (run.expedition?.activity?.kind !== 'hunting') return sight;
  return creature.kind === 'deer' ? 0 : sight / 2;
}

export function seesPlayer(run: Run, creature: Creature): boolean {
  const range = distance(creature, run.player);
  const { cone, sight } = creatures[creature.kind];
  if (isFighting(creature)) {
    return (
      range <= (isHidden(run) ? sight / 2 : sight * 1.5) && inLineOfSight(run.area, creature, run.player)
    );
  }
  const inCone = Math.abs(turn(creature.facing, bearing(creature, run.player))) <= radians(cone) / 2;
  const reach = isHidden(run) ? balance.stealth.touch : sightOf(run, creature);
  return inCone && range <= reach && inLineOfSight(run.area, creature, run.player);
}

export function alert(run: Run, creature: Creature): void {
  if (isFighting(creature)) return;
  setMood(creature, creatures[creature.kind].damage > 0 ? 'chase' : 'flee');
  creature.suspicion = 1;
  cue(run, 'alert', creature);
  if (creature.kind === 'wolf') trigger(run, 'predator_alerted');
  if (creature.kind === 'husk') trigger(run, 'husk_alerted');
}

/** Calls everything within `radius` to look. A sentry that holds its post leaves it for a chest alone. */
export function makeNoise(run: Run, at: Point, source: keyof typeof balance.noise, muffled = 0): void {
  const radius = balance.noise[source] * (1 - muffled);
  cue(run, 'noise', at, { amount: radius });
  for (const creature of living(run.area)) {
    const deaf = creature.routine === 'hold' && creature.mood === 'calm' && source !== 'chest';
    if (deaf || isFighting(creature) || creature.mood === 'flee' || distance(creature, at) > radius) continue;
    if (creature.kind === 'husk' && creature.mood === 'calm') trigger(run, 'husk_searching');
    setMood(creature, creature.kind === 'deer' ? 'flee' : 'search');
    creature.route = routeTo(run.area, creature, at);
  }
}
