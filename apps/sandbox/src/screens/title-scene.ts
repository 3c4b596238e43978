import type { Point } from '../simulation/geometry.ts';
import { layoutSchema } from '../simulation/maps/layout.ts';
import { newRun } from '../simulation/run.ts';
import type { Run } from '../simulation/state.ts';

const layout = layoutSchema.parse({
  palette: 'dusk',
  size: { w: 40, h: 30 },
  spawn: { x: 23, y: 16 },
  kit: ['worn_knife'],
  walls: [
    { x: 0, y: 0, w: 19, h: 30 },
    { x: 0, y: 0, w: 40, h: 10 },
    { x: 14, y: 7, w: 9, h: 7, round: true },
    { x: 29, y: 6, w: 11, h: 9, round: true },
    { x: 12, y: 20, w: 11, h: 10, round: true },
    { x: 0, y: 24, w: 40, h: 6 },
  ],
  water: [{ x: 26, y: 17, w: 9, h: 6, round: true }],
  bushes: [
    { x: 20, y: 14, w: 2, h: 1 },
    { x: 28, y: 14, w: 2, h: 2 },
  ],
  trails: [
    [
      { x: 24, y: 26 },
      { x: 24, y: 17 },
      { x: 26, y: 12 },
    ],
  ],
  sites: [
    { kind: 'camp', x: 24, y: 16 },
    { kind: 'herbs', x: 21, y: 18 },
  ],
  exits: [{ x: 26, y: 12, kind: 'waygate' }],
});

/** The camp behind the menus: a run that is drawn but never stepped. */
export const titleScene: Run = newRun(
  { mode: 'raid', name: 'title', layout, systems: { fog: false, minimap: false, storm: false, timer: 0 } },
  {},
);
titleScene.player.facing = 0;

/** Keeps the camp clear of the menu, which is beside it on a wide screen and over it on a tall one. */
export function titleFocus(view: { w: number; h: number }): Point {
  return view.w > view.h ? { x: 24.5 - view.w * 0.18, y: 15 } : { x: 24.5, y: 16.5 + view.h * 0.17 };
}
