import { TAU } from '../../simulation/geometry.ts';
import { type Brush, fill, line, oval, posed } from '../brush.ts';
import type { Palette } from '../palettes.ts';

type Painter = (brush: Brush, palette: Palette, roll: () => number) => void;

const BOUGHS = 'M0-24Q7-9 22 0l-7-1l1 4l-7-3l-2 5l-6-4l-5 5l-3-6l-7 3l1-4l-9 1Q-7-9 0-24';
const BOUGHS_LIT = 'M0-24Q-7-9-24 0l9-1l-1 4l7-3l3 6l1-9l3 3l-1-9l3 2z';
const BOUGHS_EDGE = 'M-1-20Q-7-9-19-2l8-2l2-4l3 1l1-6l3 1z';
const TRUNK = 'M-6 1q3-3 3-20h6q0 17 3 20q-6 2-12 0';

function trunk(brush: Brush): void {
  fill(brush, TRUNK, '#33251e');
  fill(brush, 'M-6 1q3-3 3-20h2v21z', '#5a4230');
}

function pine(brush: Brush, { pine: tones, gloom }: Palette, roll: () => number): void {
  trunk(brush);
  for (let tier = 0; tier < 4; tier++) {
    posed(brush, roll() * 2 - 1, -11 - tier * 11, (roll() - 0.5) * 0.12, () => {
      brush.scale(1.05 - tier * 0.2, 1 - tier * 0.1);
      line(brush, BOUGHS, `${gloom}90`, 2.5);
      fill(brush, BOUGHS, tones[0]);
      fill(brush, BOUGHS_LIT, tones[1]);
      fill(brush, BOUGHS_EDGE, tones[2]);
    });
  }
}

/** A mass of leaves, lit from the upper left: each lighter tone is smaller dabs, further that way. */
function foliage(
  brush: Brush,
  tones: readonly string[],
  roll: () => number,
  y: number,
  rx: number,
  ry: number,
): void {
  tones.forEach((tone, level) => {
    const spread = 1 - Math.max(0, level - 1) * 0.2;
    for (let dab = 0; dab < 26 + level * 10; dab++) {
      const angle = roll() * TAU;
      const reach = Math.sqrt(roll()) * spread;
      const size = rx * (0.44 - level * 0.105) * (0.7 + roll() * 0.4);
      const at = {
        x: Math.cos(angle) * reach * rx - level * 1.5,
        y: y + Math.sin(angle) * reach * ry - level * 2.2,
      };
      oval(brush, at.x, at.y, size, size * 0.78, tone);
    }
  });
}

function oak(brush: Brush, palette: Palette, roll: () => number): void {
  trunk(brush);
  foliage(brush, [`${palette.gloom}90`, ...palette.leaf], roll, -29, 19, 13);
}

function bush(brush: Brush, palette: Palette, roll: () => number): void {
  foliage(brush, [`${palette.gloom}60`, ...palette.bush], roll, -9, 16, 11);
}

function wall(brush: Brush, { stone, bush: moss, gloom }: Palette, roll: () => number): void {
  fill(brush, 'M-16.5 5h33v-20h-33z', stone[0]);
  line(brush, 'M-16-2h32M-16-9h32M-6-2v6M8-9v7M-9-15v6M12-2v6', `${gloom}80`, 1);
  fill(brush, 'M-16.5-15h33v-32h-33z', stone[1]);
  line(brush, 'M-16-16h32', stone[2], 1.5);
  line(brush, 'M-16-31h32M-16-46h32M2-31v14M-7-46v15M16-46v30', stone[0], 1);
  for (let patch = 0; patch < 5; patch++) {
    oval(brush, roll() * 22 - 11, -18 - roll() * 24, 2 + roll() * 3, 1.5 + roll(), `${moss[1]}90`);
  }
}

export const GROWTH = { pine, oak, bush, wall } satisfies Record<string, Painter>;
export type Growth = keyof typeof GROWTH;
