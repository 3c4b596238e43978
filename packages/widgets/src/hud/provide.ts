import type { Release, Runtime } from '@waylore/runtime';
import { connectedPads } from '../input/pads.ts';
import { supplySaveNotice } from '../save-notice/save-notice.ts';
import { offerTooltip } from '../wiki-tooltip/offer.ts';
import { findHud, type Hud, setHud } from './hud.ts';
import { preload } from './lazy.ts';
import type { UiStrings } from './strings.ts';

const PRELOAD_MILLISECONDS = 1000;

export interface ProvideOptions {
  /** Replaces the elements' own words. A `ui.<name>` in the project's string files wins over these. */
  readonly strings?: Partial<UiStrings>;
  /** Keys that the game gets even while a panel or help mode has the keyboard, by `KeyboardEvent.key` or `code`. */
  readonly gameKeys?: readonly string[];
}

/**
 * Gives a runtime to every element under `root`, present or to come. Returns the function that takes it
 * back. Providing again for the same root replaces the runtime.
 */
export function provideRuntime(
  lore: Runtime,
  root: ParentNode = document.body ?? document,
  { strings = {}, gameKeys = [] }: ProvideOptions = {},
): Release {
  if (!lore?.subscribe || !root?.nodeType) {
    throw new TypeError('provideRuntime needs what createRuntime() returns and, optionally, an element.');
  }
  const hud: Hud = { lore, root, strings, gameKeys, elements: new Set(), tags: new Set() };
  const provided = new AbortController();
  const options = { signal: provided.signal, passive: true, capture: true };

  // A hidden page may be discarded without another event. One that comes back may find another's save.
  const { autosave } = lore;
  const save = (): unknown => autosave?.unsaved && autosave.flush();
  document.addEventListener(
    'visibilitychange',
    () => (document.hidden ? save() : autosave?.flush()),
    options,
  );
  addEventListener('pagehide', save, options);
  // `pointerover` and `focusin` stay inside a shadow root when they move within it. These two do not.
  for (const type of ['pointermove', 'keyup', 'focusin']) root.addEventListener(type, offerTooltip, options);
  addEventListener('gamepadconnected', preload, options);
  if (connectedPads().length > 0) preload();
  const idle = setTimeout(preload, PRELOAD_MILLISECONDS);

  setHud(root, hud);
  const removeNotice = supplySaveNotice(hud);
  return () => {
    removeNotice();
    provided.abort();
    clearTimeout(idle);
    if (findHud(root) === hud) setHud(root, undefined);
  };
}
