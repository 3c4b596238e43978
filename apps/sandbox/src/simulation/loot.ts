import { makeNoise } from './creatures/senses.ts';
import { cue } from './events.ts';
import { filled } from './gear.ts';
import { distance, nearest } from './geometry.ts';
import { setTerrain } from './maps/grid.ts';
import type { Loot } from './maps/layout.ts';
import type { Chest, Run, Supply } from './state.ts';

const ARM_REACH = 1.6;
const PICKUP_REACH = 0.9;

export function addToPack(run: Run, supply: Supply, amount: number): void {
  run.player.pack[supply] += amount;
  if (amount > 0)
    cue(run, supply === 'gold' ? 'gold' : 'found', run.player, { amount, label: `supply.${supply}` });
}

function take(run: Run, loot: Loot): void {
  const { player } = run;
  for (const supply of ['gold', 'poultices', 'meat', 'keys'] as const)
    addToPack(run, supply, loot[supply] ?? 0);
  for (const id of loot.gear ?? []) {
    player.found.push(id);
    player.loadout = filled(player.loadout, [id]);
    cue(run, 'found', player, { label: `item.${id}` });
  }
}

export function chestInReach({ area, player }: Run): Chest | undefined {
  return nearest(
    player,
    area.chests.filter((chest) => !chest.open),
    ARM_REACH,
  );
}

export function openChest(run: Run, chest: Chest): void {
  chest.open = true;
  cue(run, 'chest', chest);
  take(run, chest.loot);
  makeNoise(run, chest, 'chest');
}

/** Picks up what lies underfoot, and turns a carried key in a gate within reach. */
export function stepLoot(run: Run): void {
  const { area, player } = run;
  const pickup = nearest(player, area.pickups, PICKUP_REACH);
  if (pickup) {
    area.pickups.splice(area.pickups.indexOf(pickup), 1);
    take(run, pickup.loot);
  }
  if (area.gate && !area.gate.open && player.pack.keys > 0 && distance(player, area.gate) <= ARM_REACH) {
    area.gate.open = true;
    player.pack.keys--;
    setTerrain(area, area.gate, 'floor');
    cue(run, 'gate', area.gate);
  }
}
