import { actionOfButton, BINDINGS } from './bindings.ts';
import { type InputListener, type Poll, STILL } from './source.ts';

const DEAD_ZONE = 0.25;
/** Up, down, left and right, and the way that each moves the focus. */
const D_PAD: Readonly<Record<number, number>> = { 12: -1, 13: 1, 14: -1, 15: 1 };

function focusedButton(): HTMLButtonElement | undefined {
  return document.activeElement instanceof HTMLButtonElement ? document.activeElement : undefined;
}

function moveFocus(by: number): void {
  const buttons = [...document.querySelectorAll<HTMLButtonElement>('#screen button:enabled')].filter(
    (button) => button.checkVisibility() && !button.closest('[inert]'),
  );
  const focused = focusedButton();
  const present = focused ? buttons.indexOf(focused) : -1;
  buttons.at(present < 0 ? Math.min(by, 0) : (present + by) % buttons.length)?.focus();
}

/** A gamepad is polled, so the game itself must ignore the presses that a panel has `captured`. */
export function listenToGamepad(listener: InputListener, captured: () => boolean): Poll {
  let before: readonly boolean[] = [];

  function press(button: number): void {
    const action = actionOfButton(button);
    const focused = focusedButton();
    const direction = D_PAD[button];
    if (direction) moveFocus(direction);
    else if (action === 'use' && focused) focused.click();
    else if (action) listener.act(action);
  }

  return () => {
    const pad = navigator.getGamepads?.().find((candidate) => candidate?.connected);
    if (!pad) return STILL;
    const pressed = pad.buttons.map((button) => button.pressed);
    const fresh = pressed.flatMap((down, button) => (down && !before[button] ? button : []));
    before = pressed;
    const [x = 0, y = 0] = pad.axes;
    const tilted = Math.hypot(x, y) > DEAD_ZONE;
    if (tilted || fresh.length > 0) listener.used('gamepad');
    if (captured()) return STILL;
    for (const button of fresh) press(button);
    if (!tilted) return STILL;
    if (listener.playing) focusedButton()?.blur();
    return { x, y, sprint: pressed[BINDINGS.sprint.pad.button] === true };
  };
}
