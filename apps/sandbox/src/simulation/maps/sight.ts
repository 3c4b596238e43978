import { FOV } from 'rot-js';
import { bearing, distance, offset, type Point } from '../geometry.ts';
import type { Area } from '../state.ts';
import { blocksSight, type Grid, indexOf, isOpen, tilesAround } from './grid.ts';

const RAY_STEP = 0.2;

/** How far a look travels before a tree or a wall stops it. */
export function rayLength(grid: Grid, from: Point, angle: number, range: number): number {
  for (let length = RAY_STEP; length < range; length += RAY_STEP) {
    if (blocksSight(grid, offset(from, angle, length))) return length;
  }
  return range;
}

export function inLineOfSight(grid: Grid, from: Point, to: Point): boolean {
  const range = distance(from, to);
  return rayLength(grid, from, bearing(from, to), range) === range;
}

/** Adds what can be seen from a place to the knowledge map. Treetops show from anywhere in range. */
export function reveal(area: Area, from: Point, range: number): void {
  const learn = (tile: Point): void => {
    const index = indexOf(area, tile);
    if (index >= 0 && distance(from, tile) <= range + 0.5) area.known[index] = 1;
  };
  const field = new FOV.RecursiveShadowcasting((x, y) => !blocksSight(area, { x, y }));
  field.compute(Math.floor(from.x), Math.floor(from.y), range, (x, y) => learn({ x, y }));
  for (const tile of tilesAround(from, range)) if (!isOpen(area, tile)) learn(tile);
}
