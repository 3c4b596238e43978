import { modalPanel } from '../overlay/panel.ts';
import { isTyping } from './focus.ts';
import { type Fate, isGameKey, isInPanel, MASH_MILLISECONDS, route } from './presses.ts';

const REPEATING_KEYS = /^(Tab|Arrow.+|Page.+)$/;

/** Keys whose press the game did not see, so that it does not see their release. It sees every other. */
const withheld = new Set<string>();
/** The last press that was meant for the game. */
let burst: KeyboardEvent | undefined;

function fateOfRepeat(event: KeyboardEvent): Fate {
  if (!withheld.has(event.code)) return isInPanel() ? 'handled' : 'game';
  const repeats = isTyping() || REPEATING_KEYS.test(event.key);
  const fate = repeats ? route(event) : 'handled';
  return fate === 'game' ? 'handled' : fate;
}

function fateOfPress(event: KeyboardEvent): Fate {
  // Control with Alt is how some keyboards type "?".
  const isChord = event.metaKey || event.ctrlKey !== event.altKey;
  if (isChord || event.isComposing) return isInPanel() ? 'withheld' : 'game';
  const isMashing =
    modalPanel() && burst?.code === event.code && event.timeStamp - burst.timeStamp < MASH_MILLISECONDS;
  const couldChoose = event.key !== 'Escape' && !REPEATING_KEYS.test(event.key);
  const fate = isMashing && couldChoose ? 'handled' : route(event);
  if (isMashing || fate === 'game') burst = event;
  return fate;
}

function onKeyDown(event: KeyboardEvent): void {
  // Autofill sends key events that have no key.
  if (!event.key) return;
  const decide = event.repeat ? fateOfRepeat : fateOfPress;
  const fate = isInPanel() && isGameKey(event) ? 'game' : decide(event);
  if (fate === 'handled') event.preventDefault();
  if (fate !== 'game') event.stopImmediatePropagation();
  if (event.repeat) return;
  if (fate === 'game') withheld.delete(event.code);
  else withheld.add(event.code);
}

/** Call it before the game adds its own listeners: on one target, the first to listen is the first to hear. */
export function listenToKeyboard(): void {
  addEventListener('keydown', onKeyDown, true);
  addEventListener('keypress', (event) => withheld.has(event.code) && event.stopImmediatePropagation(), true);
  addEventListener('keyup', (event) => withheld.delete(event.code) && event.stopImmediatePropagation(), true);
}
