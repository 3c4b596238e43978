/** A place in tiles. Tile `(3, 4)` has its centre at `(3.5, 4.5)`, and north is negative `y`. */
export interface Point {
  x: number;
  y: number;
}

export const TAU = Math.PI * 2;

export function distance(a: Point, b: Point): number {
  return Math.hypot(b.x - a.x, b.y - a.y);
}

export function bearing(from: Point, to: Point): number {
  return Math.atan2(to.y - from.y, to.x - from.x);
}

export function offset(from: Point, angle: number, length: number): Point {
  return { x: from.x + Math.cos(angle) * length, y: from.y + Math.sin(angle) * length };
}

/** The shortest signed turn between two angles. */
export function turn(from: number, to: number): number {
  return Math.atan2(Math.sin(to - from), Math.cos(to - from));
}

export function radians(degrees: number): number {
  return (degrees * Math.PI) / 180;
}

export function clamp(value: number, min: number, max: number): number {
  return Math.min(max, Math.max(min, value));
}

export function centreOf(tile: Point): Point {
  return { x: Math.floor(tile.x) + 0.5, y: Math.floor(tile.y) + 0.5 };
}

/** Points from `from` to `to`, both included, at most `spacing` apart. */
export function along(from: Point, to: Point, spacing: number): Point[] {
  const count = Math.max(1, Math.ceil(distance(from, to) / spacing));
  return Array.from({ length: count + 1 }, (_, index) => ({
    x: from.x + ((to.x - from.x) * index) / count,
    y: from.y + ((to.y - from.y) * index) / count,
  }));
}

export function alongPath(path: readonly Point[], spacing: number): Point[] {
  return path.slice(1).flatMap((to, index) => along(path[index] ?? to, to, spacing));
}

export function nearest<T extends Point>(
  from: Point,
  candidates: readonly T[],
  within = Infinity,
): T | undefined {
  let best: T | undefined;
  for (const candidate of candidates) {
    if (distance(from, candidate) <= (best ? distance(from, best) : within)) best = candidate;
  }
  return best;
}
