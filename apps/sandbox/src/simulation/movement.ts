import { DT } from './clock.ts';
import { bearing, clamp, distance, offset, type Point } from './geometry.ts';
import { type Grid, isOpen, paceAt, tilesAround } from './maps/grid.ts';
import { findRoute } from './maps/paths.ts';
import type { Body } from './state.ts';

const RADIUS = 0.3;
const ARRIVED = 0.15;

/** Moves a body, sliding it along whatever is solid. `length` must stay below its radius. */
export function shove(grid: Grid, body: Point, angle: number, length: number): void {
  Object.assign(body, offset(body, angle, length));
  for (const tile of tilesAround(body, 1)) {
    if (isOpen(grid, tile)) continue;
    const edge = { x: clamp(body.x, tile.x, tile.x + 1), y: clamp(body.y, tile.y, tile.y + 1) };
    if (distance(edge, body) < RADIUS) Object.assign(body, offset(edge, bearing(edge, body), RADIUS));
  }
}

/** One step's walk, at the pace that the ground allows. */
export function walk(grid: Grid, body: Body, angle: number, speed: number): void {
  const length = speed * paceAt(grid, body) * DT;
  shove(grid, body, angle, length);
  body.stride += length;
  body.moving = true;
}

export function routeTo(grid: Grid, from: Point, to: Point): Point[] {
  return findRoute((at) => isOpen(grid, at), from, to);
}

/** The direction of a route's next waypoint, after dropping those reached. None at its end. */
export function headingAlong(route: Point[], from: Point): number | undefined {
  while (route[0] && distance(from, route[0]) < ARRIVED) route.shift();
  return route[0] && bearing(from, route[0]);
}
