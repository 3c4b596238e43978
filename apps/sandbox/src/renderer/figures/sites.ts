import type { Site } from '../../simulation/state.ts';
import { type Brush, faded, fill, glow, INK, inked, limb, line, oval, posed, shadow } from '../brush.ts';
import { drawCanine, FOX } from './animals.ts';

type Painter = (brush: Brush, spent: boolean, time: number) => void;

const FLAME = 'M0 0q-11-3-6-14q1 3 3 4q-2-8 4-14q0 7 4 11q6 10-5 13';
const CLUSTER = [
  [-8, -9],
  [-2, -15],
  [5, -11],
  [9, -6],
  [0, -6],
  [-10, -4],
] as const;

function flame(brush: Brush, y: number, size: number, time: number): void {
  posed(brush, 0, y, Math.sin(time * 7) * 0.07, () => {
    brush.scale(size, size * (1 + Math.sin(time * 11) * 0.09));
    faded(brush, 0.55, () => glow(brush, { x: 0, y: -8 }, 28, '#ff9a3c'));
    fill(brush, FLAME, '#f58a2e');
    fill(brush, 'M0 0q-6-4 .5-13q6 9-.5 13', '#ffeeb0');
    for (let spark = 0; spark < 4; spark++) {
      const rise = (time * 0.7 + spark / 4) % 1;
      faded(brush, 1 - rise, () =>
        oval(brush, Math.sin(spark * 7 + time * 2) * 6, -14 - rise * 26, 0.9, 0.9, '#ffd27a'),
      );
    }
  });
}

export const SITES: Record<Site['kind'], Painter> = {
  berries(brush, spent) {
    shadow(brush, 15);
    inked(brush, 'M-13 0q-5-9 2-12q1-9 10-8q9-2 11 7q7 4 3 13z', '#2c4d3a');
    for (const [x, y] of CLUSTER) oval(brush, x, y, 2.2, 2.2, spent ? '#3d664a' : '#f0485a');
  },
  herbs(brush, spent) {
    limb(brush, 'M0 0q-3-5-8-9M0 0q0-8-2-15M0 0q2-6 5-11M0 0q4-3 9-6', '#8fc060', 1.2);
    for (const [x, y] of spent ? [] : CLUSTER) {
      oval(brush, x, y - 1, 3, 2.6, '#fffdf0');
      oval(brush, x, y - 1, 1.1, 1, '#f0b830');
    }
  },
  resin(brush, spent, time) {
    shadow(brush, 16);
    inked(brush, 'M-13 1q5-5 5-34l4 6l3-13l4 11l5-5q0 30 6 35z', '#5a3e2c');
    line(brush, 'M-4-22l-1 18M4-10l1 7', '#35241a', 1.2);
    if (spent) return;
    faded(brush, 0.55 + Math.sin(time * 2) * 0.15, () => glow(brush, { x: 0, y: -15 }, 22, '#ffab2e'));
    fill(brush, 'M1-27q6 13 1 16q-6-3-1-16M-5-15q4 9 1 11q-5-2-1-11', '#ffc44d');
  },
  caps(brush, spent) {
    for (let cap = 0; cap < 7; cap += spent ? 3 : 1) {
      posed(brush, Math.cos(cap * 0.9) * 15, Math.sin(cap * 0.9) * 8, 0, () => {
        limb(brush, 'M0 0v-4', '#d9d6c0', 1.6);
        inked(brush, 'M-4.5-4q4.5-8 9 0z', '#dff2ee');
      });
    }
  },
  camp(brush, _spent, time) {
    for (let stone = 0; stone < 8; stone++) {
      oval(brush, Math.cos(stone * 0.79) * 13, Math.sin(stone * 0.79) * 6, 3.6, 2.6, '#7d8580');
    }
    limb(brush, 'M-8 1l16-4M-8-3l16 4', '#5a3a24', 3);
    flame(brush, -1, 1, time);
  },
  snare(brush, spent, time) {
    limb(brush, 'M-16 0q-2-22 9-28', '#8a6a40', 1.6);
    line(brush, 'M-7-28l2 26', '#d5dbd8', 0.7);
    if (spent) return;
    brush.scale(0.7, 0.7);
    shadow(brush, 16);
    drawCanine(brush, FOX, 0, time);
    line(brush, 'M7-25l6 8', '#5fb0f0', 2.4);
  },
  hermit(brush, _spent, time) {
    shadow(brush, 13);
    brush.translate(0, Math.sin(time * 1.5) * 0.4);
    inked(brush, 'M-11 0q0-18 9-21q10 2 11 21z', '#5f5248');
    inked(brush, 'M-10-10q-1-20 10-20q9 1 8 11l1 8l-9 4z', '#4f8fc4');
    oval(brush, 2.5, -22, 4, 4, '#ecc9a0');
    line(brush, 'M-1-25q4-3 7 0', '#f0f0e8', 1.8);
    line(brush, 'M1-22h1M4.5-22h1', INK, 1);
    inked(brush, 'M7-8h14l-2 9h-10z', '#c49a58');
    inked(brush, 'M-25 1l2-12h8l2 12z', '#a9834c');
    inked(brush, 'M-23-18q4-2 8 0q1 6-4 9q-5-3-4-9', '#f0e9d0');
    line(brush, 'M-20.5-16v1.5M-17.5-16v1.5M-19-19l1-4', INK, 1);
  },
  beacon(brush, lit, time) {
    shadow(brush, 34);
    inked(brush, 'M-26 4l3-10h6l6-58h22l6 58h6l3 10z', '#7f8b85');
    fill(brush, 'M4-64h7l6 58h6l3 10h-18z', '#5a6662');
    line(brush, 'M-15-20h30M-13-35h26M-12-50h24M-4-20v13M3-35v15M-3-50v15', '#46524e', 1);
    if (lit) flame(brush, -74, 2.8, time);
    inked(brush, 'M-24-78h48q-4 15-24 15t-24-15', '#3a3634');
  },
};
