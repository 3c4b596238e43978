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
  notices: 'Notices',
  hint: 'Hint',
  unlocked: 'Unlocked',
  coach: 'Tutorial',
  learnMore: 'Learn more',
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
