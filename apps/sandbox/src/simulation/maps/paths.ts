import { Path } from 'rot-js';
import { along, centreOf, type Point } from '../geometry.ts';

export type Passable = (at: Point) => boolean;

const CLEARANCE = 0.35;
const CORNERS = [-CLEARANCE, CLEARANCE].flatMap((x) => [-CLEARANCE, CLEARANCE].map((y) => ({ x, y })));
/** How many tiles one straight leg may replace. It keeps smoothing linear in the route's length. */
const LONGEST_LEG = 8;

function isClear(passable: Passable, from: Point, to: Point): boolean {
  return along(from, to, 0.3)
    .slice(1)
    .every((at) => CORNERS.every((corner) => passable({ x: at.x + corner.x, y: at.y + corner.y })));
}

function straighten(passable: Passable, from: Point, tiles: readonly Point[]): Point[] {
  const route: Point[] = [];
  for (let next = 0; next < tiles.length; ) {
    const start = route.at(-1) ?? from;
    const ahead = tiles.slice(next, next + LONGEST_LEG);
    const skipped = Math.max(
      0,
      ahead.findLastIndex((tile) => isClear(passable, start, tile)),
    );
    route.push(...ahead.slice(skipped, skipped + 1));
    next += skipped + 1;
  }
  return route;
}

/** The waypoints from one place to the centre of another's tile. Empty when there is no way. */
export function findRoute(passable: Passable, from: Point, to: Point): Point[] {
  if (!passable(to)) return [];
  const tiles: Point[] = [];
  new Path.AStar(Math.floor(to.x), Math.floor(to.y), (x, y) => passable({ x, y }), { topology: 4 }).compute(
    Math.floor(from.x),
    Math.floor(from.y),
    (x, y) => tiles.push(centreOf({ x, y })),
  );
  return straighten(passable, from, tiles);
}
