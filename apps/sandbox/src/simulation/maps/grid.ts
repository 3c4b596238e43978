import type { Point } from '../geometry.ts';
import type { Area } from '../state.ts';
import { type Terrain, terrain } from '../tables.ts';

export type Grid = Pick<Area, 'width' | 'height' | 'tiles'>;

/** The position of a place in `tiles` and `known`, or -1 off the map. */
export function indexOf(grid: Grid, { x, y }: Point): number {
  const inside = x >= 0 && y >= 0 && x < grid.width && y < grid.height;
  return inside ? Math.floor(y) * grid.width + Math.floor(x) : -1;
}

/** Beyond the map, the forest goes on for ever. */
export function terrainAt(grid: Grid, at: Point): Terrain {
  const index = indexOf(grid, at);
  return index < 0 ? 'tree' : (grid.tiles[index] ?? 'tree');
}

export function setTerrain(grid: Grid, at: Point, kind: Terrain): void {
  const index = indexOf(grid, at);
  if (index >= 0) grid.tiles[index] = kind;
}

/** A multiple of normal speed. */
export function paceAt(grid: Grid, at: Point): number {
  return terrain[terrainAt(grid, at)].pace / 100;
}

export function isOpen(grid: Grid, at: Point): boolean {
  return paceAt(grid, at) > 0;
}

export function blocksSight(grid: Grid, at: Point): boolean {
  const kind = terrainAt(grid, at);
  return kind === 'tree' || kind === 'wall';
}

export function isKnown(area: Area, at: Point): boolean {
  return area.known[indexOf(area, at)] === 1;
}

/** The tiles of a rectangle, row by row. */
export function tilesIn({ x, y, w, h }: Point & { w: number; h: number }): Point[] {
  return Array.from({ length: w * h }, (_, index) => ({ x: x + (index % w), y: y + Math.floor(index / w) }));
}

/** The tiles of a square around a place. */
export function tilesAround(at: Point, radius: number): Point[] {
  const side = radius * 2 + 1;
  return tilesIn({ x: Math.floor(at.x) - radius, y: Math.floor(at.y) - radius, w: side, h: side });
}
