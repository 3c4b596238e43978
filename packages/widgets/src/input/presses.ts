import type { HudElement } from '../hud/element.ts';
import { modalPanel, openPanels, type Panel } from '../overlay/panel.ts';
import { descendants, focused, hasFocus, isTyping, lineage, moveFocus } from './focus.ts';

/** A key, or a gamepad's button under the name of the key that does the same. */
export interface Press {
  readonly key: string;
  readonly code?: string;
  readonly shiftKey?: boolean;
  /** In the standard mapping. Absent for a key. */
  readonly button?: number;
}

/** Each returns whether it has dealt with the press. */
export interface Handlers {
  /** Asked about every press, wherever the focus is. */
  anywhere?(press: Press): boolean;
  /** Asked while the focus is in the element. One that has this also keeps the arrow keys from the game. */
  inside?(press: Press): boolean;
  /** Whether it is asked first about every press, and the game gets none. */
  takesAll?(): boolean;
}

/** `handled` is done with. `withheld` takes its default effect in an element. The game sees neither. */
export type Fate = 'handled' | 'withheld' | 'game';

export interface Shortcut {
  readonly keys: string;
  readonly gamepadButton: number | undefined;
  toggle(): void;
}

export const SHORTCUT_PROPERTIES = {
  keys: {},
  gamepadButton: {
    attribute: 'gamepad-button',
    converter: (text: string | null) => (text ? +text : undefined),
  },
};

/** Presses of one key that follow each other as fast as this are one burst. */
export const MASH_MILLISECONDS = 250;
const ACTIVATING_KEYS = /^(Enter| )$/;
const MOVING_KEYS = /^(Arrow.+|Home|End|Page.+)$/;
const SYSTEM_KEYS = /^(F11|F12|PrintScreen|AudioVolume.+|Media.+)$/;
export const receivers = new Map<HudElement, Handlers>();

export function receivePresses(host: HudElement, handlers: Handlers): void {
  host.addController({
    hostConnected: () => receivers.set(host, { ...receivers.get(host), ...handlers }),
    hostDisconnected: () => receivers.delete(host),
  });
}

/** Toggles an element if the press is one of its own. A character typed into a field never is. */
export function tryShortcut(
  element: Shortcut,
  { key, button }: Press,
  toggle = () => element.toggle(),
): boolean {
  const isBound =
    button === undefined
      ? element.keys
          ?.toLowerCase()
          .split(/[\s,]+(?=\S)/)
          .includes(key.toLowerCase()) && !(key.length === 1 && isTyping())
      : button === element.gamepadButton;
  if (isBound) toggle();
  return isBound;
}

export function focusedReceiver(): HudElement | undefined {
  return [...receivers.keys()].findLast(hasFocus);
}

function exclusiveReceiver(): Handlers | undefined {
  return [...receivers.values()].find(({ takesAll }) => takesAll?.());
}

/** Whether every press is kept from the game. */
export function isInPanel(): boolean {
  return !!(modalPanel() ?? exclusiveReceiver()) || openPanels.some(({ host }) => hasFocus(host));
}

/** Whether the game gets a key even then. A character typed into a field is the field's. */
export function isGameKey({ key, code, altKey }: KeyboardEvent): boolean {
  const names = [key.toLowerCase(), code.toLowerCase()];
  const isListed = [...receivers.keys()].some(({ hud }) =>
    hud?.gameKeys.some((name) => names.includes(name.toLowerCase())),
  );
  return (
    SYSTEM_KEYS.test(key) || (altKey && key === 'Enter') || (isListed && !(key.length === 1 && isTyping()))
  );
}

/** What Tab goes round in: the panel that has the focus, with any other beside it and the save notice. */
export function reachable(owner: HudElement): HTMLElement[] {
  const notices = [...receivers.keys()].filter(({ localName }) => localName === 'save-notice');
  const hosts = [...openPanels.map(({ host }) => host), ...notices].filter(({ hud }) => hud === owner.hud);
  return (hosts.includes(owner) ? hosts : [owner]).flatMap((host) => descendants(host));
}

function offerAnywhere(press: Press): boolean {
  const present = [...receivers].filter(([host]) => host.hud).reverse();
  // Of two runtimes with one shortcut, the one that the player is in goes first.
  const near = present.filter(([{ hud }]) => hud && hasFocus(hud.root));
  return [...new Set([...near, ...present])].some(([, handlers]) => handlers.anywhere?.(press));
}

/** The latest, unless a modal dialog of the game's own has made it inert. */
function floatingPanel(): Panel | undefined {
  const live = focused()?.closest('dialog:modal') ?? document;
  return openPanels.findLast(({ host }) => !host.inline && lineage(host).includes(live));
}

export function route(press: Press): Fate {
  const exclusive = exclusiveReceiver();
  // Withheld, so that the browser's own keys still work. A gamepad's button has no such use.
  if (exclusive) return exclusive.anywhere?.(press) || press.button !== undefined ? 'handled' : 'withheld';
  if (offerAnywhere(press)) return 'handled';
  const modal = modalPanel();
  const strayed = modal && !focusedReceiver();
  // A modal dialog of the game's own has made the panel inert, and the keys are that dialog's.
  if (strayed && !modal.enter()) return 'game';
  const owner = focusedReceiver();
  const inside = owner && receivers.get(owner)?.inside;
  if (inside?.(press)) return 'handled';
  const panel = openPanels.find(({ host }) => hasFocus(host));
  const dismissed = panel ?? floatingPanel();
  if (press.key === 'Escape' && dismissed) {
    dismissed.dismiss();
    return 'handled';
  }
  if (press.key === 'Tab' && panel && !panel.host.inline) {
    if (!strayed) moveFocus(reachable(panel.host), press.shiftKey, '[type=radio]:not(:checked)');
    return 'handled';
  }
  const isOperating =
    owner && (isTyping() || ACTIVATING_KEYS.test(press.key) || (inside && MOVING_KEYS.test(press.key)));
  return panel || modal || isOperating ? 'withheld' : 'game';
}
