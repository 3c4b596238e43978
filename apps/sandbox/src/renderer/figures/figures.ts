import { living } from '../../simulation/creatures/senses.ts';
import type { Point } from '../../simulation/geometry.ts';
import { isKnown } from '../../simulation/maps/grid.ts';
import { isVisible } from '../../simulation/run.ts';
import type { Creature, Run } from '../../simulation/state.ts';
import type { CreatureKind } from '../../simulation/tables.ts';
import type { Brush } from '../brush.ts';
import { drawDeer, drawWolf } from './animals.ts';
import { drawLamplighter } from './lamplighter.ts';
import { drawChest, drawExit, drawGate, drawPickup } from './props.ts';
import { SITES } from './sites.ts';
import { drawBrute, drawGatekeeper, drawHusk } from './woodfolk.ts';

/** Something that stands on the map, and can be in front of or behind something else. */
export interface Figure {
  readonly at: Point;
  /** In tiles. Only what moves has one, since only that can walk behind a tree. */
  readonly height?: number;
  draw(): void;
}

interface Look {
  readonly height: number;
  draw(brush: Brush, creature: Creature, time: number): void;
}

export const LOOKS: Record<CreatureKind, Look> = {
  husk: { height: 1.5, draw: drawHusk },
  brute: { height: 1.5, draw: drawBrute },
  gatekeeper: { height: 3.1, draw: drawGatekeeper },
  wolf: { height: 1.2, draw: drawWolf },
  deer: { height: 1.4, draw: drawDeer },
};

export function creaturesInSight(run: Run): Creature[] {
  return living(run.area).filter((creature) => isVisible(run, creature));
}

/** From back to front. */
export function figuresOf(brush: Brush, run: Run, time: number): Figure[] {
  const { area, player } = run;
  const each = <T extends Point>(things: readonly T[], draw: (thing: T) => void): Figure[] =>
    things.filter((at) => isKnown(area, at)).map((at) => ({ at, draw: () => draw(at) }));
  const resting = run.expedition?.activity?.kind === 'rest' || run.outcome === 'fallen';

  return [
    ...each(area.exits, (exit) => drawExit(brush, exit, run.exitOpen, time)),
    ...each(area.gate ? [area.gate] : [], (gate) => drawGate(brush, gate.open)),
    ...each(area.chests, (chest) => drawChest(brush, chest)),
    ...each(area.pickups, (pickup) => drawPickup(brush, pickup, time)),
    ...each(area.sites, (site) => SITES[site.kind](brush, site.spent, time)),
    ...creaturesInSight(run).map((at) => {
      const { height, draw } = LOOKS[at.kind];
      return { at, height, draw: () => draw(brush, at, time) };
    }),
    { at: player, height: 1.3, draw: () => drawLamplighter(brush, player, time, resting) },
  ].sort((a, b) => a.at.y - b.at.y);
}
