import { FRAME_STRINGS, replacementFor } from './frame-strings.ts';
import type { Hud } from './hud.ts';

export const UI_STRINGS = {
  ...FRAME_STRINGS,
  untranslated: 'This page is not translated yet. It is shown in {language}.',
  back: 'Back',
  forward: 'Forward',
  contents: 'Contents',
  search: 'Search',
  results: 'Results: {count}',
  noResults: 'Nothing found.',
  corrected: 'Showing results for “{query}”.',
  notTranslated: 'Not translated',
  uncategorised: 'General',
  completion: 'Discovered {unlocked} of {total}',
  related: 'Related',
  backlinks: 'What links here',
  missingEntry: 'This page is lost',
  all: 'All',
  tag: 'Tag',
  markAllRead: 'Mark all read',
  time: 'Time {tick}',
  times: '×{count}',
  helpHint: 'Pick anything to read about it.',
  notices: 'Notices',
  hint: 'Hint',
  unlocked: 'Unlocked',
  objective: 'Objective',
  objectives: 'Objectives',
  done: 'Completed',
  objectiveFailed: 'Failed',
  coach: 'Tutorial',
  learnMore: 'Learn more',
  saveFailed: 'Storage is full or cannot be reached. What you do from here is lost if you leave.',
  saveUnread: 'Your saved game cannot be reached. What you do from here is lost if you leave.',
  saveConflict:
    'A different game was saved, perhaps in another tab. Choose which to go on with. The other is set aside, and you can bring it back.',
  saveDamaged:
    'Your saved game is damaged. You can keep this game instead, and the damaged one is set aside.',
  saveNewer:
    'Your saved game is from a newer version. Update to go on with it, or keep this game and set that one aside.',
  tryAgain: 'Try again',
  keepThis: 'Keep this game',
  loadOther: 'Load the other',
  saveAnyway: 'Save anyway',
  saveAnywayWarning: 'This writes over any game that is saved there. It cannot be undone.',
  saving: 'Your progress is being saved.',
  setAside: 'Another game was set aside: {time}.',
  bringBack: 'Bring it back',
  download: 'Download it',
  delete: 'Delete it',
  deleteWarning: 'Delete that game? It cannot be undone.',
  cancel: 'Cancel',
  collapse: 'Show less',
  expand: 'Show more',
  health: 'Content health',
  healthy: 'No problems',
  articles: 'Articles',
  encounters: 'Encounters',
  stages: 'Stages',
  errors: 'Errors',
  warnings: 'Warnings',
  queue: 'Queue',
  filter: 'Filter',
  more: '{count} more',
};

export type UiStrings = Record<keyof typeof UI_STRINGS, string>;

export function say(
  hud: Hud | undefined,
  name: keyof UiStrings,
  values: Readonly<Record<string, string | number>> = {},
): string {
  const template = replacementFor(hud, name) ?? UI_STRINGS[name];
  return template.replace(/\{(\w+)\}/g, (placeholder, key: string) => `${values[key] ?? placeholder}`);
}

/** A category of the journal or the contents, which `ui.category.<name>` translates. */
export function categoryName({ lore }: Hud, category: string): string {
  return lore.text.get(`ui.category.${category}`) ?? category;
}
