import type { Release } from '@waylore/runtime';
import { findPart, type HudElement } from '../hud/element.ts';
import { openPanels } from '../overlay/panel.ts';
import { focused, moveFocus } from './focus.ts';
import { connectedPads } from './pads.ts';
import { focusedReceiver, reachable, receivers, route } from './presses.ts';

const [UP, DOWN, LEFT, RIGHT] = [12, 13, 14, 15];
const KEYS: Readonly<Record<number, string>> = {
  0: 'Enter',
  1: 'Escape',
  4: 'BrowserBack',
  5: 'BrowserForward',
  [UP]: 'ArrowUp',
  [DOWN]: 'ArrowDown',
  [LEFT]: 'ArrowLeft',
  [RIGHT]: 'ArrowRight',
};
const TILT = 0.6;
const DEAD_ZONE = 0.2;
const SCROLL_EMS_A_FRAME = 1.2;
const FIRST_REPEAT_MILLISECONDS = 400;
const REPEAT_MILLISECONDS = 110;

/** The buttons that are down, each with the time at which it acts again. */
const held = new Map<number, number>();
/** The buttons that the game must not act on, each with what keeps `inputCaptured` true. */
const captured = new Map<number, Release[]>();
/** Keeps `inputCaptured` true between presses, while the gamepad has the focus in an element. */
let steering: Release | undefined;
let polling = false;

/** The elements that wait for a gamepad, whether or not one has announced itself. */
function waiting(): HudElement[] {
  const exclusive = [...receivers].filter(([, { takesAll }]) => takesAll?.());
  return [...openPanels.map(({ host }) => host), ...exclusive.map(([host]) => host)];
}

/** The left stick counts as the direction pad. */
function pressedButtons(pads: readonly Gamepad[]): number[] {
  return pads.flatMap(({ buttons, axes: [x = 0, y = 0] }) => [
    ...buttons.flatMap(({ pressed }, button) => (pressed ? button : [])),
    ...(Math.abs(y) > TILT ? [y < 0 ? UP : DOWN] : Math.abs(x) > TILT ? [x < 0 ? LEFT : RIGHT] : []),
  ]);
}

/** What a browser does by itself for a key. */
function operate(owner: HudElement, button: number): void {
  const control = focused();
  if (button >= UP && button <= RIGHT) moveFocus(reachable(owner), button === UP || button === LEFT);
  if (KEYS[button] !== 'Enter') return;
  if (control instanceof HTMLSelectElement) {
    control.selectedIndex = (control.selectedIndex + 1) % control.length;
    control.dispatchEvent(new Event('change'));
  } else control?.click();
}

function press(button: number): void {
  const before = [...waiting(), focusedReceiver()];
  const fate = route({ key: KEYS[button] ?? '', button });
  if (fate === 'game') return;
  const owner = focusedReceiver();
  if (!captured.has(button)) {
    captured.set(
      button,
      [...before, ...waiting(), owner].flatMap((host) => host?.hud?.lore.captureInput() ?? []),
    );
  }
  if (fate === 'withheld' && owner) operate(owner, button);
}

function scroll(tilt: number): void {
  const owner = Math.abs(tilt) > DEAD_ZONE && focusedReceiver();
  const body = owner && findPart(owner, 'body');
  if (body) body.scrollTop += tilt * SCROLL_EMS_A_FRAME * Number.parseFloat(getComputedStyle(body).fontSize);
}

function steer(): void {
  const owner = focusedReceiver();
  if (owner && captured.size > 0) steering ??= owner.hud?.lore.captureInput();
  if (owner) return;
  steering?.();
  steering = undefined;
}

function poll(now: number): void {
  const pads = connectedPads();
  const pressed = pressedButtons(pads);
  for (const button of held.keys()) {
    if (pressed.includes(button)) continue;
    held.delete(button);
    for (const release of captured.get(button) ?? []) release();
    captured.delete(button);
  }
  for (const button of pressed) {
    const due = held.get(button);
    if (due !== undefined && !(now >= due && button >= UP && captured.has(button))) continue;
    held.set(button, now + (due === undefined ? FIRST_REPEAT_MILLISECONDS : REPEAT_MILLISECONDS));
    press(button);
  }
  steer();
  for (const { axes } of pads) scroll(axes[3] ?? 0);
  polling = pads.length + waiting().length > 0 || !!steering;
  if (polling) requestAnimationFrame(poll);
}

/** Buttons that are down already were pressed for the game, and do nothing here until released. */
function startPolling(): void {
  for (const button of pressedButtons(connectedPads())) held.set(button, held.get(button) ?? Infinity);
  if (!polling) requestAnimationFrame(poll);
  polling = true;
}

for (const type of ['gamepadconnected', 'waylore-open', 'waylore-toggle'])
  addEventListener(type, startPolling, true);
startPolling();
