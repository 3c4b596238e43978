import { DOUBLE_CLICK_MILLISECONDS, PRESS_EVENTS, swallow } from '../input/pointer.ts';

export const EXEMPT = '[data-help-exempt]';

/** Where the player clicked, in client coordinates, and on what. */
export interface HelpPoint {
  readonly x: number;
  readonly y: number;
  readonly target: Element;
}

/** Listens to every press of the pointer before the game does. */
export function onPresses(signal: AbortSignal, listener: (event: Event) => void, passive = false): void {
  for (const type of PRESS_EVENTS) addEventListener(type, listener, { capture: true, passive, signal });
}

/** Keeps from the game what is left of the press that made a pick, and a second click that doubles it. */
function swallowRest(): void {
  let isOver = false;
  onPresses(AbortSignal.timeout(DOUBLE_CLICK_MILLISECONDS), (event) => {
    isOver ||= event.type === 'pointerdown';
    if (!isOver || (event as UIEvent).detail > 1) swallow(event);
    isOver ||= event.type === 'click';
  });
}

/** Until the signal, a press of the pointer picks what it is on, and the game does not see it. */
export function pickByPointer(
  signal: AbortSignal,
  isExempt: (path: readonly EventTarget[]) => boolean,
  pick: (path: readonly EventTarget[], point: HelpPoint) => void,
): void {
  let isPressed = false;
  onPresses(signal, (event) => {
    const path = event.composedPath();
    const { type, x, y } = event as MouseEvent;
    if (type === 'pointerdown') isPressed = true;
    // A disabled control gets no click, so the pick is made on release. One held from before is the game's.
    if (isExempt(path) || (!isPressed && type !== 'click')) return;
    swallow(event);
    if (type === 'pointerup') swallowRest();
    if (type === 'pointerup' || type === 'click') pick(path, { x, y, target: path[0] as Element });
  });
}
