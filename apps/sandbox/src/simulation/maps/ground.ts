import { alongPath, centreOf, type Point } from '../geometry.ts';
import type { Terrain } from '../tables.ts';
import { type Grid, setTerrain, terrainAt, tilesAround, tilesIn } from './grid.ts';
import type { Layout } from './layout.ts';
import { growWild } from './wild.ts';

type Patch = Layout['walls'][number];

function covers(patch: Patch, tile: Point): boolean {
  const across = (tile.x + 0.5 - patch.x) / patch.w - 0.5;
  const down = (tile.y + 0.5 - patch.y) / patch.h - 0.5;
  return !patch.round || Math.hypot(across, down) <= 0.5;
}

function paint(grid: Grid, patches: readonly Patch[], kind: Terrain): void {
  for (const patch of patches) {
    for (const tile of tilesIn(patch)) if (covers(patch, tile)) setTerrain(grid, tile, kind);
  }
}

function fellTrees(grid: Grid, around: Point): void {
  for (const tile of tilesAround(around, 1))
    if (terrainAt(grid, tile) === 'tree') setTerrain(grid, tile, 'grass');
}

export function gateOf(vault: NonNullable<Layout['vault']>): Point {
  return centreOf({ x: vault.x + vault.w / 2, y: vault.y + vault.h - 1 });
}

function buildVault(grid: Grid, vault: NonNullable<Layout['vault']>): void {
  const room = { x: vault.x + 1, y: vault.y + 1, w: vault.w - 2, h: vault.h - 2 };
  for (const tile of tilesIn(vault)) setTerrain(grid, tile, 'wall');
  for (const tile of tilesIn(room)) setTerrain(grid, tile, 'floor');
  setTerrain(grid, gateOf(vault), 'gate');
}

/** The terrain of a layout. What is painted later covers what was painted before. */
export function layGround(layout: Layout): Grid {
  const { w, h } = layout.size;
  const grid: Grid = { width: w, height: h, tiles: Array<Terrain>(w * h).fill('grass') };
  const trail = layout.trails.flatMap((line) => alongPath(line.map(centreOf), 0.25));
  if (layout.wildSeed !== undefined) {
    growWild(grid, layout.wildSeed);
    const { spawn, chests, enemies, exits, sites, tracks } = layout;
    for (const place of [spawn, chests, enemies, exits, sites, tracks, trail].flat()) fellTrees(grid, place);
  }
  paint(grid, layout.clearings, 'grass');
  paint(grid, layout.marsh, 'marsh');
  paint(grid, layout.water, 'water');
  paint(grid, layout.walls, 'tree');
  for (const point of trail) setTerrain(grid, point, 'trail');
  paint(grid, layout.bushes, 'bush');
  paint(grid, layout.flagstones, 'floor');
  if (layout.vault) buildVault(grid, layout.vault);
  for (const tile of tilesIn({ x: 0, y: 0, w, h })) {
    if (tile.x === 0 || tile.y === 0 || tile.x === w - 1 || tile.y === h - 1) setTerrain(grid, tile, 'tree');
  }
  return grid;
}
