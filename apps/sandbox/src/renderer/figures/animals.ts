import { isFighting } from '../../simulation/creatures/senses.ts';
import type { Body, Creature } from '../../simulation/state.ts';
import { type Brush, fill, INK, inked, limb, oval, posed, shadow } from '../brush.ts';
import { gait, stance, struck } from './pose.ts';

interface Coat {
  readonly fur: string;
  readonly dark: string;
  readonly pale: string;
  readonly eye: string;
}

const WOLF: Coat = { fur: '#8e98a3', dark: '#545d6b', pale: '#d9dcd8', eye: '#ffd166' };
export const FOX: Coat = { fur: '#e07b30', dark: '#53301f', pale: '#fff0da', eye: INK };

function fourLegs(brush: Brush, swing: number, color: string, width: number): void {
  [-10, 8, -7, 5].forEach((x, index) => {
    posed(brush, x, -11, swing * (index % 2 ? -0.7 : 0.7) * (index < 2 ? 1 : -1), () =>
      limb(brush, 'M0 0l-1 5l1 5', color, width),
    );
  });
}

export function drawCanine(brush: Brush, coat: Coat, swing: number, time: number): void {
  fourLegs(brush, swing, coat.dark, 2.4);
  posed(brush, -12, -17, Math.sin(time * 3) * 0.15, () => {
    inked(brush, 'M1-1q-10-1-13 10q10 1 13-6z', coat.fur);
    fill(brush, 'M-10 4l-2 5l6-.6z', coat.pale);
  });
  inked(brush, 'M-13-16q2-6 13-5l5-3l3-3l1-6l4 5l3 1l7 4l-1 3l-8 1q-1 9-8 10q-8-2-17 0q-3-2-2-7', coat.fur);
  fill(brush, 'M-12-18q4-4 12-3l5-3l2 4q-9 5-19 2', coat.dark);
  fill(brush, 'M22-20l-8 1q-1 9-7 10q3-5 4-12z', coat.pale);
  oval(brush, 22.5, -22.5, 1.4, 1.2, INK);
  oval(brush, 15, -24.4, 1.3, 1, coat.eye);
}

export function drawWolf(brush: Brush, wolf: Creature, time: number): void {
  shadow(brush, 17);
  stance(brush, wolf, time);
  if (wolf.telegraph) brush.transform(1, 0.12, 0, 0.82, -3, 0);
  if (wolf.mood === 'recover') brush.translate(Math.max(0, 12 - wolf.timer * 30), 0);
  const coat = { ...WOLF, fur: struck(wolf, WOLF.fur), eye: isFighting(wolf) ? '#ff3d1f' : WOLF.eye };
  drawCanine(brush, coat, gait(wolf), time);
}

export function drawDeer(brush: Brush, deer: Body, time: number): void {
  shadow(brush, 14);
  stance(brush, deer, time);
  fourLegs(brush, gait(deer), '#7a5232', 1.5);
  inked(
    brush,
    'M-13-17q1-6 11-5l7-1l3-8l-3-5l6 2l4 1l5 5l-1 2l-6-1q0 14-6 16h-16q-4-1-4-6',
    struck(deer, '#c08a50'),
  );
  limb(brush, 'M11-35l-1-7m0 3l3-3', '#e6d6ae', 1);
  for (const x of [-7, -3, 1]) oval(brush, x, -18 - (x % 2), 1, 0.8, '#fff0da');
  oval(brush, -12, -17, 2, 3.4, '#fff0da');
  oval(brush, 14, -30.6, 1, 1, INK);
}
