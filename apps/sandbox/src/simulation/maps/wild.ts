import { Map as Maps, RNG } from 'rot-js';
import { type Grid, setTerrain } from './grid.ts';

function clumps(
  grid: Grid,
  density: number,
  generations: number,
  visit: (x: number, y: number) => void,
): void {
  const cells = new Maps.Cellular(grid.width, grid.height).randomize(density);
  for (let generation = 1; generation < generations; generation++) cells.create();
  cells.create((x, y, alive) => alive && visit(x, y));
}

/** Grows thickets and stands of trees. The same seed always grows the same wood. */
export function growWild(grid: Grid, seed: number): void {
  RNG.setSeed(seed);
  clumps(grid, 0.37, 2, (x, y) => setTerrain(grid, { x, y }, 'bush'));
  clumps(grid, 0.47, 2, (x, y) => setTerrain(grid, { x, y }, 'tree'));
}
