import { PRESS_EVENTS, swallow } from './pointer.ts';

/** How soon after one click the next makes it a double click, generously. */
export const DOUBLE_CLICK_MILLISECONDS = 500;
const SAME_SPOT_PIXELS = 6;

/** Drops the second half of a double click, which would land on whatever the first uncovered. */
export function dropSecondClick(first: MouseEvent): void {
  const options = { capture: true, signal: AbortSignal.timeout(DOUBLE_CLICK_MILLISECONDS) };
  function drop(event: Event): void {
    const { clientX, clientY } = event as MouseEvent;
    if (Math.hypot(clientX - first.clientX, clientY - first.clientY) < SAME_SPOT_PIXELS) swallow(event);
  }
  if (first.detail > 0) for (const type of PRESS_EVENTS) addEventListener(type, drop, options);
}
