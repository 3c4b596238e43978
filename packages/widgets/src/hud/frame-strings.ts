import type { Hud } from './hud.ts';
import type { UiStrings } from './strings.ts';

/** The words that are needed before any view has loaded. The rest are in `strings.ts`, which loads with one. */
export const FRAME_STRINGS = {
  close: 'Close',
  dismiss: 'Dismiss',
  loading: 'Loading…',
  loadFailed: 'This could not be loaded.',
  retry: 'Retry',
  unread: 'Unread',
  wiki: 'Wiki',
  refused: 'That cannot be done right now.',
  failed: 'Something went wrong: that action failed.',
  journal: 'Journal',
  noEntries: 'Nothing here yet.',
  help: 'Help',
  notSaving: 'Your progress is not being saved.',
};

/** The project's word, else the game's, else the one that the bundle has for a language other than English. */
export function replacementFor(hud: Hud | undefined, name: keyof UiStrings): string | undefined {
  return hud?.lore.text.get(`ui.${name}`) ?? hud?.strings[name] ?? hud?.lore.text.get(`ui._${name}`);
}

export function say(hud: Hud, name: keyof typeof FRAME_STRINGS): string {
  return replacementFor(hud, name) ?? FRAME_STRINGS[name];
}
