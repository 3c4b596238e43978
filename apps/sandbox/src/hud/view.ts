import type { Runtime } from 'waylore/runtime';
import type { Flow } from '../flow/flow.ts';
import type { Action } from '../input/bindings.ts';
import type { Game } from '../simulation/game.ts';

export type Overlay = 'menu' | 'map' | 'lab';

/** All that the HUD and the screens may read and ask for. They keep no state of their own. */
export interface View {
  readonly flow: Flow;
  readonly game: Game;
  readonly lore: Runtime;
  readonly overlay: Overlay | undefined;
  /** Whether the field guide or help mode has stopped the game. */
  readonly reading: boolean;
  readonly muted: boolean;
  /** A string from assets/data/strings, in the player's language. */
  say(key: string): string;
  /** The key or button for an action, if the device in use has one. */
  bindingOf(action: Action): string | undefined;
  act(action: Action): void;
  setOverlay(overlay: Overlay | undefined): void;
  setLocale(code: string): void;
  toggleSound(): void;
}
