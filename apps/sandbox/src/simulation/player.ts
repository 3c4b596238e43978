import { DT } from './clock.ts';
import { isDodging } from './combat.ts';
import { living, makeNoise } from './creatures/senses.ts';
import { cue, latch } from './events.ts';
import { statOf } from './gear.ts';
import { distance } from './geometry.ts';
import { walk } from './movement.ts';
import type { Player, Run } from './state.ts';
import { balance, survival } from './tables.ts';

const FOOTFALL_TICKS = 24;
/** How far outside a telegraph a dodge still counts as a dodge of it. */
const NEAR_MISS = 1;

export function isWeary(run: Run): boolean {
  return (run.expedition?.fatigue ?? 0) >= survival.fatigue.high;
}

export function speedOf(player: Player, gait: 'walk' | 'sprint'): number {
  return balance.player[gait] * (1 + statOf(player.loadout, 'haste') / 100);
}

export function canDodge(player: Player): boolean {
  return player.sinceDodge >= balance.dodge.cooldown;
}

export function dodge(run: Run): void {
  const { player } = run;
  if (player.intent.x || player.intent.y) player.facing = Math.atan2(player.intent.y, player.intent.x);
  player.sinceDodge = 0;
  player.healing = undefined;
  cue(run, 'dodge', player);
  latch(run, 'Dodged');
  const threatened = living(run.area).some(
    ({ telegraph }) => telegraph && distance(telegraph, player) <= telegraph.radius + NEAR_MISS,
  );
  if (threatened) latch(run, 'DodgedTelegraph');
}

export function canHeal(player: Player): boolean {
  return player.healing === undefined && player.pack.poultices > 0 && player.health < balance.player.health;
}

export function restoreHealth(player: Player, amount: number): void {
  player.health = Math.min(balance.player.health, player.health + amount);
}

function applyPoultice(run: Run): void {
  const { player } = run;
  if (player.healing === undefined) return;
  player.healing += DT;
  if (player.healing < balance.heal.seconds) return;
  player.healing = undefined;
  player.pack.poultices--;
  restoreHealth(player, balance.heal.amount);
  cue(run, 'heal', player, { amount: balance.heal.amount });
  latch(run, 'Healed');
}

function followIntent(run: Run): void {
  const { player } = run;
  const effort = Math.min(1, Math.hypot(player.intent.x, player.intent.y));
  if (effort === 0 || run.expedition?.plan) return;
  const healing = player.healing !== undefined;
  player.sprinting = player.intent.sprint && !healing && !isWeary(run);
  player.facing = Math.atan2(player.intent.y, player.intent.x);
  const speed = speedOf(player, player.sprinting ? 'sprint' : 'walk');
  walk(run.area, player, player.facing, speed * effort * (healing ? 0.5 : 1));
  if (!player.sprinting) return;
  latch(run, 'Sprinted');
  if (run.tick % FOOTFALL_TICKS === 0) makeNoise(run, player, 'sprint', statOf(player.loadout, 'hush') / 100);
}

export function stepPlayer(run: Run): void {
  const { player } = run;
  player.sinceDodge += DT;
  player.sinceSwing += DT;
  player.sinceHurt += DT;
  player.moving = false;
  player.sprinting = false;
  if (isDodging(player)) walk(run.area, player, player.facing, balance.dodge.speed);
  else followIntent(run);
  applyPoultice(run);
}
