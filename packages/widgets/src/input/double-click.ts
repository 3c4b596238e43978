import { modalPanel } from '../overlay/panel.ts';
import { DOUBLE_CLICK_MILLISECONDS, PRESS_EVENTS, swallow } from './pointer.ts';

const SAME_SPOT_PIXELS = 6;

/** If a click ends an encounter, drops the second half of a double click, which would land on what it uncovered. */
export function dropSecondClick(first: MouseEvent): void {
  const options = { capture: true, signal: AbortSignal.timeout(DOUBLE_CLICK_MILLISECONDS) };
  function drop(event: Event): void {
    const { type, clientX, clientY, detail } = event as MouseEvent;
    const isNear = Math.hypot(clientX - first.clientX, clientY - first.clientY) < SAME_SPOT_PIXELS;
    // Pointer events do not count clicks. An encounter that has opened since judges for itself.
    if (isNear && (type.startsWith('pointer') || detail > 1) && !modalPanel()) swallow(event);
  }
  if (first.detail > 0) for (const type of PRESS_EVENTS) addEventListener(type, drop, options);
}
