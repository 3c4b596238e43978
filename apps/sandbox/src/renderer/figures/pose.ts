import type { Body } from '../../simulation/state.ts';
import { type Brush, limb, posed } from '../brush.ts';

const FLASH_SECONDS = 0.12;

/** Figures are drawn facing right. This mirrors one that faces left, and leans it back when it is hit. */
export function stance(brush: Brush, body: Body, time: number): void {
  if (Math.cos(body.facing) < -0.05) brush.scale(-1, 1);
  brush.rotate(-Math.max(0, 0.25 - body.sinceHurt));
  brush.translate(0, body.moving ? -Math.abs(gait(body)) * 1.6 : Math.sin(time * 2.2 + body.x) * 0.4);
}

/** Where the legs are in their swing, from -1 to 1. */
export function gait(body: Body): number {
  return body.moving ? Math.sin(body.stride * 4.2) : 0;
}

export function facesAway(body: Body): boolean {
  return Math.sin(body.facing) < -0.55;
}

/** The colour, or white in the moment of a wound. */
export function struck(body: Body, color: string): string {
  return body.sinceHurt < FLASH_SECONDS ? '#fff8ea' : color;
}

export function legs(brush: Brush, body: Body, color: string): void {
  for (const side of [-1, 1]) {
    posed(brush, side * 2.6, -9, gait(body) * side * 0.65, () => limb(brush, 'M0 0v8h1.5', color, 2.8));
  }
}
