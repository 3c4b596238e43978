import { alert, isFighting, living, makeNoise } from './creatures/senses.ts';
import { cue, end, latch } from './events.ts';
import { statOf } from './gear.ts';
import { bearing, distance, nearest, turn } from './geometry.ts';
import { inLineOfSight } from './maps/sight.ts';
import { shove } from './movement.ts';
import type { Creature, Player, Run } from './state.ts';
import { balance, creatures } from './tables.ts';

const FIST_REACH = 1.1;
const KNOCKBACK = 0.2;

export function isDodging(player: Player): boolean {
  return player.sinceDodge < balance.dodge.seconds;
}

export function canAttack(player: Player): boolean {
  return player.sinceSwing >= balance.player.swing && !isDodging(player);
}

/** The nearest creature that the player's weapon reaches. */
export function targetOf({ area, player }: Run): Creature | undefined {
  const reach = statOf(player.loadout, 'reach') || FIST_REACH;
  const reachable = living(area).filter(
    (creature) =>
      distance(player, creature) <= reach + creatures[creature.kind].size &&
      inLineOfSight(area, player, creature),
  );
  return nearest(player, reachable);
}

export function canBackstab(player: Player, creature: Creature): boolean {
  const behind = Math.abs(turn(creature.facing, bearing(creature, player))) > Math.PI / 2;
  return behind && !isFighting(creature) && statOf(player.loadout, 'backstab') > 1;
}

function kill(run: Run, creature: Creature): void {
  const { gold, meat } = creatures[creature.kind];
  creature.telegraph = undefined;
  cue(run, 'death', creature);
  run.area.pickups.push({
    x: creature.x,
    y: creature.y,
    loot: { gold, meat, keys: creature.dropsKey ? 1 : 0 },
  });
}

export function attack(run: Run): void {
  const { player } = run;
  const target = targetOf(run);
  player.sinceSwing = 0;
  player.healing = undefined;
  if (target) player.facing = bearing(player, target);
  if (target && player.loadout.weapon?.endsWith('_bow')) cue(run, 'arrow', target);
  else cue(run, 'swing', player);
  if (!target) return;

  const backstab = canBackstab(player, target);
  const blow = statOf(player.loadout, 'damage') || balance.player.fists;
  const amount = backstab ? blow * statOf(player.loadout, 'backstab') : blow;
  target.health -= amount;
  target.sinceHurt = 0;
  cue(run, backstab ? 'backstab' : 'hit', target, { amount });
  if (target.kind !== 'gatekeeper') shove(run.area, target, player.facing, KNOCKBACK);
  if (target.health > 0) alert(run, target);
  else kill(run, target);
  if (backstab) latch(run, 'Backstabbed');
  else makeNoise(run, player, 'fight');
}

/** Harm that no armour stops: the storm, hunger, poison. */
export function wound(run: Run, amount: number): void {
  const { player } = run;
  Object.assign(player, { health: Math.max(0, player.health - amount), sinceHurt: 0, healing: undefined });
  cue(run, 'hurt', player, { amount });
  if (player.health === 0) end(run, 'fallen');
}

/** A creature's blow. It breaks off any activity but a hunt. */
export function hurtPlayer(run: Run, damage: number): void {
  wound(run, Math.max(1, damage - statOf(run.player.loadout, 'armor')));
  if (run.expedition && run.expedition.activity?.kind !== 'hunting') run.expedition.activity = undefined;
}
