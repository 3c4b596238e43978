import { DT, darknessAt } from './clock.ts';
import { stepCreatures } from './creatures/moods.ts';
import { end } from './events.ts';
import { filled, statOf } from './gear.ts';
import { distance, nearest } from './geometry.ts';
import { stepLoot } from './loot.ts';
import { buildArea, LONG_AGO, newBody } from './maps/area.ts';
import { isKnown } from './maps/grid.ts';
import type { Layout } from './maps/layout.ts';
import { reveal } from './maps/sight.ts';
import { stepPlayer } from './player.ts';
import type { Creature, Exit, Loadout, Player, Run, Systems } from './state.ts';
import { stepStorm } from './storm.ts';
import { balance, survival } from './tables.ts';

const EXIT_RADIUS = 1;
const HURT_SHARE = 0.4;
const LOOK_TICKS = 6;

export interface RunSetup {
  readonly mode: Run['mode'];
  readonly name: string;
  readonly layout: Layout;
  readonly systems: Systems;
}

function newPlayer(layout: Layout, loadout: Loadout): Player {
  const { weapon: _, ...unarmed } = loadout;
  const brought = layout.needsBlade && statOf(loadout, 'backstab') <= 1 ? unarmed : loadout;
  return {
    ...newBody(layout.spawn, -90, balance.player.health * (layout.startHurt ? HURT_SHARE : 1)),
    intent: { x: 0, y: 0, sprint: false },
    sprinting: false,
    sinceDodge: LONG_AGO,
    sinceSwing: LONG_AGO,
    loadout: filled(brought, layout.kit),
    found: [],
    pack: { gold: 0, keys: 0, poultices: balance.heal.poultices, berries: 0, meat: 0, water: 0, resin: 0 },
  };
}

export function newRun({ mode, name, layout, systems }: RunSetup, loadout: Loadout): Run {
  const run: Run = {
    mode,
    systems,
    tick: 0,
    player: newPlayer(layout, loadout),
    area: buildArea(name, layout),
    exitOpen: mode !== 'stage',
    leaving: 0,
    met: [],
    events: [],
  };
  if (!systems.fog) run.area.known.fill(1);
  lookAround(run);
  return run;
}

function sightRange(run: Run): number {
  return run.expedition && darknessAt(run.tick) === 1 ? survival.clock.nightSight : balance.player.sight;
}

export function isVisible(run: Run, creature: Creature): boolean {
  return (
    !run.systems.fog || (isKnown(run.area, creature) && distance(run.player, creature) <= sightRange(run) + 1)
  );
}

export function lookAround(run: Run): void {
  if (run.systems.fog) reveal(run.area, run.player, sightRange(run));
  for (const creature of run.area.creatures) {
    const close = distance(run.player, creature) <= sightRange(run) && isVisible(run, creature);
    if (close && !run.met.includes(creature.kind)) run.met.push(creature.kind);
  }
}

export function exitUnderfoot({ player, area }: Run): Exit | undefined {
  return nearest(player, area.exits, EXIT_RADIUS);
}

/** How long the player must stand in an exit. A raid's is slow, so that its guards cannot be outrun. */
export function exitSeconds({ mode }: Run): number {
  return mode === 'raid' ? balance.raid.exit : balance.exit.seconds;
}

/** The exit that the player has stood in for long enough to go through. */
function exitTaken(run: Run): Exit | undefined {
  const exit = run.exitOpen ? exitUnderfoot(run) : undefined;
  run.leaving = exit ? run.leaving + DT : 0;
  return run.leaving >= exitSeconds(run) ? exit : undefined;
}

/** One step of what every mode shares. Gives the map to go to, if the player took a way to one. */
export function stepRun(run: Run): string | undefined {
  run.tick++;
  stepPlayer(run);
  stepCreatures(run);
  stepLoot(run);
  stepStorm(run);
  if (run.tick % LOOK_TICKS === 0) lookAround(run);
  const exit = exitTaken(run);
  if (exit && !exit.to) end(run, 'cleared');
  return exit?.to;
}
