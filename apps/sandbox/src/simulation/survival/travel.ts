import { DT } from '../clock.ts';
import { along, centreOf, clamp, distance, type Point } from '../geometry.ts';
import { isKnown, isOpen, paceAt } from '../maps/grid.ts';
import { findRoute } from '../maps/paths.ts';
import { headingAlong, walk } from '../movement.ts';
import { speedOf } from '../player.ts';
import type { ExpeditionRun, Plan } from '../state.ts';
import { survival } from '../tables.ts';

/** Tiles a second, when keys or a stick move the destination. */
const CURSOR_SPEED = 8;

export interface TravelCost {
  readonly minutes: number;
  readonly hydration: number;
  readonly fatigue: number;
}

/** Plans a journey over ground that the player knows. */
export function preview({ area, player, expedition }: ExpeditionRun, to: Point): void {
  const target = { x: clamp(to.x, 0, area.width - 1), y: clamp(to.y, 0, area.height - 1) };
  const { plan } = expedition;
  const sameTile = plan && distance(centreOf(plan.target), centreOf(target)) === 0;
  const route = sameTile
    ? plan.route
    : findRoute((at) => isOpen(area, at) && isKnown(area, at), player, target);
  expedition.activity = undefined;
  expedition.plan = { target, route };
}

export function costOf({ area, player }: ExpeditionRun, { route }: Plan): TravelCost {
  let seconds = 0;
  route.forEach((to, index) => {
    const from = route[index - 1] ?? player;
    const samples = along(from, to, 0.25).slice(1);
    const length = distance(from, to) / samples.length;
    for (const at of samples) seconds += length / (speedOf(player, 'walk') * (paceAt(area, at) || 1));
  });
  const hours = seconds / survival.clock.secondsPerHour;
  return {
    minutes: hours * 60,
    hydration: hours * survival.hydration.perHour,
    fatigue: hours * (survival.fatigue.perHour + survival.fatigue.walking),
  };
}

/** While a journey is previewed, the controls that move the player move its destination. */
export function steerPlan(run: ExpeditionRun, { target }: Plan): void {
  const { x, y } = run.player.intent;
  if (x || y) preview(run, { x: target.x + x * CURSOR_SPEED * DT, y: target.y + y * CURSOR_SPEED * DT });
}

/** Walks the player one step along a route. False once it is walked. */
export function walkRoute({ area, player }: ExpeditionRun, route: Point[]): boolean {
  const heading = headingAlong(route, player);
  if (heading === undefined) return false;
  player.facing = heading;
  walk(area, player, heading, speedOf(player, 'walk'));
  return true;
}
