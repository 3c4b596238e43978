import { isFighting } from '../../simulation/creatures/senses.ts';
import type { Creature } from '../../simulation/state.ts';
import { type Brush, faded, fill, glow, inked, limb, line, oval, posed, shadow } from '../brush.ts';
import { facesAway, legs, stance, struck } from './pose.ts';

const MASK = 'M-5-6q5-3 10 0q1 8-5 13q-6-5-5-13';

/** The weapon arm: raised through the windup, and down where the blow fell while it recovers. */
function armAngle({ mood, timer, telegraph }: Creature): number {
  if (telegraph) return -1.1 * Math.min(1, (timer / telegraph.seconds) * 1.6);
  return mood === 'recover' ? Math.max(0, 1.7 - timer * 2) : 0.1;
}

function mask(brush: Brush, creature: Creature, y: number): void {
  posed(brush, 1.5, y, 0, () => {
    if (facesAway(creature)) {
      inked(brush, MASK, struck(creature, '#6b5638'));
      line(brush, 'M-5-2h10', '#e9e2c8', 1);
      return;
    }
    inked(brush, MASK, '#f0e9d0');
    line(brush, 'M-4 2l2 .6M3-5l1 .4M0 4v2', '#8f866c', 0.8);
    line(brush, 'M-1.8-2.4v2M2.8-2.4v2', isFighting(creature) ? '#ff3d1f' : '#2a2018', 2);
  });
}

export function drawHusk(brush: Brush, creature: Creature, time: number): void {
  shadow(brush, 11);
  stance(brush, creature, time);
  legs(brush, creature, '#7a5c3a');
  limb(brush, 'M-2-36l-4-8m2 4l-5-1M5-36l3-9m-1 4l5-2', '#cbb68a', 1.4);
  inked(brush, 'M-7-27q-4 9-3 20l4-3l3 4l3-4l4 4l2-4l4 3q0-12-3-20z', struck(creature, '#8a6a40'));
  line(brush, 'M-4-20v9M1-18v7M5-20v8', '#5a4228', 1);
  inked(brush, 'M-10-21q0-9 10-9t10 9l-4-2l-3 4l-3-3l-4 3l-2-4z', struck(creature, '#93a84a'));
  mask(brush, creature, -31);
  posed(brush, 9, -16, armAngle(creature), () => {
    limb(brush, 'M0 14v-34', '#a98453', 1.4);
    inked(brush, 'M0-28l2.6 8h-5.2z', '#cfd3c4');
  });
}

export function drawBrute(brush: Brush, creature: Creature, time: number): void {
  shadow(brush, 17);
  stance(brush, creature, time);
  brush.scale(1.25, 1.2);
  legs(brush, creature, '#5e452c');
  inked(
    brush,
    'M-13-5q3-9 1-28l4 2l3-5l4 4l4-3l3 3l5-3q-1 20 2 30l-6-2l-4 3l-4-3l-5 3z',
    struck(creature, '#7d5636'),
  );
  line(brush, 'M-8-26q1 9-1 16M-3-14v6M7-14l1 5', '#4c3220', 1.2);
  fill(brush, 'M-12-33l4 2l3-5l4 4l4-3l3 3l5-3v6q-6 3-11 0t-12 2z', '#86a04a');
  inked(brush, 'M-18-22q4-7 8 0z', '#e0703a');
  mask(brush, creature, -22);
  posed(brush, 12, -15, armAngle(creature), () => {
    inked(brush, 'M-1 4l-3-20q4-7 9 0l-3 20z', '#a98453');
    line(brush, 'M-3-13l7 1', '#5a4228', 1.2);
  });
}

export function drawGatekeeper(brush: Brush, creature: Creature, time: number): void {
  shadow(brush, 26);
  stance(brush, creature, time);
  brush.scale(1.85, 1.85);
  legs(brush, creature, '#3a2f33');
  limb(brush, 'M-2-39q-9-2-11-13m3 7l-7-1m11 4l1-9M5-39q9-2 11-13m-3 7l7-1m-11 4l-1-9', '#e6d6ae', 1.5);
  inked(brush, 'M-10-30q-4 11-3 25l5-4l3 5l5-5l5 5l3-5l5 4q1-14-3-25z', struck(creature, '#453840'));
  line(brush, 'M0-18l-5 7M2-17l4 8M1-17v7', '#e8642a', 0.9);
  inked(brush, 'M-15-24q1-10 15-10t15 10l-5-2l-4 4l-6-4l-6 4l-4-4z', struck(creature, '#a8382a'));
  if (!facesAway(creature)) {
    faded(brush, 0.7 + Math.sin(time * 5) * 0.3, () => glow(brush, { x: 1, y: -20 }, 9, '#ff8a30'));
    oval(brush, 1, -20, 2.4, 3, '#ffe29a');
  }
  mask(brush, creature, -34);
  posed(brush, 13, -18, armAngle(creature), () => {
    limb(brush, 'M0 15v-34', '#6b5040', 1.8);
    inked(brush, 'M-6-26h12l1 9h-14z', '#8d8a86');
    line(brush, 'M-2-24l3 2l-2 3', '#ff8a30', 1);
  });
}

/** What is left of any of them: sticks, and the mask. */
export function drawKindling(brush: Brush): void {
  limb(brush, 'M-10 1l14-5M-6-5l16 6M-2 3l9-1', '#6b5236', 1.6);
  posed(brush, 0, -3, 1.2, () => inked(brush, MASK, '#b9b39c'));
}
