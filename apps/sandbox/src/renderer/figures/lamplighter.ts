import { isDodging } from '../../simulation/combat.ts';
import { TAU } from '../../simulation/geometry.ts';
import type { Player } from '../../simulation/state.ts';
import { balance } from '../../simulation/tables.ts';
import { type Brush, fill, INK, inked, limb, line, oval, posed, shadow } from '../brush.ts';
import { facesAway, gait, legs, stance, struck } from './pose.ts';

const CLOAK = 'M-5-23q-5 8-7 16l5-1l3 2l4-2l4 2l5-2q0-9-4-15z';
const HOOD = 'M-7-23q-3-6-1-10l-3-4q9-3 14 0q6 4 5 10q-1 6-15 4';
const SWING_SECONDS = 0.18;

function lantern(brush: Brush, player: Player, time: number): void {
  posed(brush, -10, -17, gait(player) * 0.4 + Math.sin(time * 2) * 0.08, () => {
    line(brush, 'M0 0v3', INK, 1.2);
    inked(brush, 'M-2.6 4h5.2l.6 7h-6.4z', '#ffe29a');
    oval(brush, 0, 8, 1.3, 2, '#fffbe8');
    line(brush, 'M-3 4h6M-3.4 11h6.8', '#9a7434', 1.4);
  });
}

function weapon(brush: Brush, player: Player): void {
  const held = player.loadout.weapon;
  const swing = player.sinceSwing / SWING_SECONDS;
  const angle = swing < 1 && held !== 'oak_bow' ? -1.5 + swing * 2.6 : 0.25;
  posed(brush, 5, -15, angle, () => {
    if (held === 'oak_bow') {
      line(brush, 'M3-10v20', '#e9e2c8', 0.7);
      limb(brush, 'M3-10q9 10 0 20', '#b98644', 1.6);
    } else if (held) {
      inked(brush, 'M5-1.6h6l5 1.6l-5 1.6h-6z', held === 'whisper_dagger' ? '#d9c2ff' : '#d5dbd8');
    }
    inked(brush, 'M1 0a2 2 0 1 0 4 0a2 2 0 1 0-4 0', '#f0cfa2');
  });
}

function head(brush: Brush, player: Player): void {
  inked(brush, HOOD, struck(player, '#dd4f34'));
  if (facesAway(player)) {
    line(brush, 'M-6-34q5 3 6 9', '#a5301f', 1.2);
    return;
  }
  oval(brush, 2, -28, 5, 4.8, '#5c1a16');
  oval(brush, 2.6, -27.4, 4.1, 3.8, '#f6d7ab');
  line(brush, 'M1.6-28.4v1.4M5-28.4v1.4', INK, 1.3);
}

export function drawLamplighter(brush: Brush, player: Player, time: number, resting: boolean): void {
  shadow(brush, 11);
  stance(brush, player, time);
  if (isDodging(player)) {
    brush.translate(0, -12);
    brush.rotate((player.sinceDodge / balance.dodge.seconds) * TAU);
    brush.scale(0.85, 0.75);
    brush.translate(0, 18);
  }
  if (player.sprinting) brush.rotate(0.16);
  if (resting) brush.translate(0, 6);
  else legs(brush, player, player.loadout.boots ? '#c79a62' : '#3d2f2a');
  inked(brush, CLOAK, struck(player, '#c43e2a'));
  fill(brush, 'M-5-23q-5 8-7 16l5-1l3 2q-1-9 2-17z', struck(player, '#942c20'));
  if (player.loadout.armor && !facesAway(player)) {
    fill(brush, 'M1-22h4q3 6 3 11h-7z', player.loadout.armor === 'leaf_cuirass' ? '#7fa84a' : '#77675a');
  }
  head(brush, player);
  lantern(brush, player, time);
  weapon(brush, player);
}
