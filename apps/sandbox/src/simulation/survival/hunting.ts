import { attack, canAttack, targetOf } from '../combat.ts';
import { living } from '../creatures/senses.ts';
import { nearest } from '../geometry.ts';
import { routeTo } from '../movement.ts';
import { isVisible } from '../run.ts';
import type { Activity, Creature, ExpeditionRun } from '../state.ts';
import { creatures } from '../tables.ts';
import { tracksNear } from './sites.ts';
import { walkRoute } from './travel.ts';

const REROUTE_TICKS = 30;

/** The animal that left the tracks at the player's feet, else one in sight. */
export function quarryOf(run: ExpeditionRun): Creature | undefined {
  const tracks = tracksNear(run);
  const game = living(run.area).filter((creature) => creatures[creature.kind].meat > 0);
  const tracked = game.filter((creature) => creature.kind === tracks?.of);
  return (
    nearest(run.player, tracked) ??
    nearest(
      run.player,
      game.filter((creature) => isVisible(run, creature)),
    )
  );
}

/** Stalks the quarry, strikes it, and walks on to where it fell. False once that is done. */
export function stalk(run: ExpeditionRun, hunt: Activity): boolean {
  const quarry = run.area.creatures[hunt.quarry ?? -1];
  if (!quarry) return false;
  if (quarry.health > 0 && targetOf(run)) {
    if (canAttack(run.player)) attack(run);
    hunt.route = [];
    return true;
  }
  if (hunt.route.length === 0 || (quarry.health > 0 && run.tick % REROUTE_TICKS === 0)) {
    hunt.route = routeTo(run.area, run.player, quarry);
  }
  return walkRoute(run, hunt.route);
}
