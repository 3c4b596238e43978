import { matches } from './focus.ts';

const STARTS = ['pointerdown', 'mousedown', 'touchstart', 'click', 'auxclick', 'dblclick', 'contextmenu'];
const ENDS = ['pointerup', 'mouseup', 'touchend'];
export const PRESS_EVENTS = [...STARTS, ...ENDS];
/** How soon after one click the next makes it a double click, generously. */
export const DOUBLE_CLICK_MILLISECONDS = 500;

export function swallow(event: Event): void {
  if (event.cancelable) event.preventDefault();
  event.stopImmediatePropagation();
}

/**
 * Keeps presses on an element from bubbling to the game. The release of a press that began in the game
 * goes on to it, and so does everything from the game's own slotted content. So does a click on an outside
 * link, which a shell such as Tauri opens from a listener on `window`.
 */
export function shieldPointer(host: HTMLElement): void {
  let beganInside = false;
  function shield(event: Event): void {
    if (event.type === 'pointerdown') beganInside = true;
    if (event.type === 'click' && event.composedPath().some((node) => matches(node, 'a[target=_blank]')))
      return;
    if (event.target === host && (beganInside || !ENDS.includes(event.type))) event.stopPropagation();
    if (event.type === 'mouseup' || event.type === 'touchend') beganInside = false;
  }
  for (const type of [...PRESS_EVENTS, 'wheel']) host.addEventListener(type, shield, { passive: true });
}

/** Leaves the keyboard with the game when a button that is always on screen is clicked. */
export function keepFocus(event: Event): void {
  if ((event.target as Element).closest('button, a')) event.preventDefault();
}
