import type { Point } from '../simulation/geometry.ts';
import type { Action, Device } from './bindings.ts';

export interface Intent extends Point {
  readonly sprint: boolean;
}

export const STILL: Intent = { x: 0, y: 0, sprint: false };

/** What the keyboard, the gamepad and the pointer report to. */
export interface InputListener {
  /** Whether presses are for the forest, rather than for a menu. */
  readonly playing: boolean;
  used(device: Device): void;
  act(action: Action): void;
  /** A click or a tap on the forest, in client coordinates. */
  point(at: Point): void;
}

/** Gives the way that a device is being held. Call it once a frame. */
export type Poll = () => Intent;
