import type { Point } from '../geometry.ts';
import { dice } from '../random.ts';
import { balance } from '../tables.ts';
import { type Layout, layoutSchema } from './layout.ts';

const SIZE = { w: 33, h: 62 };
const CAMPS = 5;
const CAMP_SPACING = 9;

/** A wood with a trail from south to north, guarded camps on side paths, and a vault beside the guarded way out. */
export function raidLayout(seed: number): Layout {
  const roll = dice(seed);
  const between = (min: number, max: number): number => min + Math.floor(roll() * (max - min + 1));
  const spawn = { x: 16, y: SIZE.h - 4 };
  const exit = { x: 22, y: 4 };
  const forecourt = { x: 10, y: 9 };
  const stops = Array.from({ length: CAMPS }, (_, index) => {
    const bend = { x: between(13, 19), y: spawn.y - (index + 1) * CAMP_SPACING };
    const side = roll() < 0.5 ? -1 : 1;
    return { bend, camp: { x: bend.x + side * between(6, 9), y: bend.y + between(-1, 2) } };
  });
  const keyCamp = between(1, CAMPS - 1);
  const beside = (at: Point, x: number, y: number): Point => ({ x: at.x + x, y: at.y + y });

  return layoutSchema.parse({
    palette: roll() < 0.5 ? 'dusk' : 'wood',
    size: SIZE,
    spawn,
    kit: ['worn_knife'],
    toughness: balance.raid.toughness,
    wildSeed: seed,
    clearings: [
      { x: 6, y: 2, w: 20, h: 9 },
      ...stops.map(({ camp }) => ({ ...beside(camp, -3, -3), w: 7, h: 7, round: true })),
    ],
    bushes: stops.map(({ bend }) => ({ ...beside(bend, 1, 2), w: 2, h: 2 })),
    trails: [
      [spawn, ...stops.map(({ bend }) => bend), exit],
      [{ x: 20, y: 9 }, forecourt],
      ...stops.map(({ bend, camp }) => [bend, camp]),
    ],
    vault: { x: 8, y: 3, w: 5, h: 5, loot: { gold: 150, poultices: 1 } },
    chests: stops.map(({ camp }) => ({ ...camp, loot: { gold: between(20, 45), poultices: between(0, 1) } })),
    grounds: stops.map(({ bend }) => ({ ...bend, loot: { gold: 5 } })),
    enemies: [
      { ...forecourt, kind: 'brute', routine: 'hold', facing: 90 },
      { ...beside(exit, -2, 1), kind: 'brute', routine: 'hold', facing: -25 },
      { ...beside(exit, 2, 1), kind: 'husk', routine: 'hold', facing: -155 },
      ...stops.flatMap(({ bend, camp }, index) => [
        {
          ...beside(camp, 1, -1),
          kind: index === keyCamp ? 'brute' : 'husk',
          routine: 'scan',
          facing: between(0, 359),
          dropsKey: index === keyCamp,
        },
        { ...bend, kind: 'husk', routine: 'patrol', patrol: [beside(camp, 0, 1), bend] },
      ]),
    ],
    exits: [{ ...exit, kind: 'waygate' }],
  });
}
