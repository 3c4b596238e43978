import { WayloreError } from '../core/error.ts';
import { copy } from '../json/json.ts';
import {
  boolean,
  expectShape,
  list,
  number,
  object,
  optional,
  record,
  satisfying,
  scalar,
  string,
  strings,
} from '../json/shape.ts';
import { SAVE_FORMAT, type Save } from './format.ts';
import { migrate } from './migrate.ts';

const maybeString = optional(string);
const maybeNumber = optional(number);
const maybeStrings = optional(strings);
const place = { node: maybeString, hubs: maybeStrings };
const progress = record(
  object({
    seen: number,
    firedAt: maybeNumber,
    draws: maybeNumber,
    shown: maybeStrings,
    left: optional(object(place)),
  }),
);
const ticket = object({ id: string, map: maybeString, ...place });

const SAVE = object({
  format: satisfying((format) => format === 1 || format === SAVE_FORMAT),
  map: maybeString,
  encounters: progress,
  maps: record(progress),
  active: optional(ticket),
  queue: list(ticket),
  parked: list(ticket),
  history: list(
    object({
      encounter: string,
      map: maybeString,
      node: string,
      choice: string,
      tick: number,
      count: maybeNumber,
    }),
  ),
  journal: list(
    object({
      id: string,
      sourceEventId: maybeString,
      contentId: string,
      timeTick: number,
      count: maybeNumber,
      firstTick: maybeNumber,
      category: string,
      tags: strings,
    }),
  ),
  unreadEntries: strings,
  flags: record(scalar),
  unlocked: strings,
  unreadArticles: strings,
  tutorial: object({
    stage: maybeString,
    done: boolean,
    lobbyDone: boolean,
    firstRaidShown: boolean,
    cleared: strings,
    owed: list(object({ type: string })),
  }),
  objectives: optional(record(object({ status: string, step: maybeString, done: strings }))),
  seed: maybeString,
  parts: object({}),
  previousIds: optional(record(strings)),
  replaced: optional(list(object({ at: number }))),
});

/** Gives a private copy of a save, from its value or its JSON text, or the reason that it is none. */
export function parseSave(saved: unknown): Save | WayloreError {
  try {
    // `trim` takes a byte order mark away too.
    const save: Save | null = copy(typeof saved === 'string' ? JSON.parse(saved.trim()) : (saved ?? null));
    if (save && save.format > SAVE_FORMAT) {
      const formats = `its format is ${save.format}, and this one reads ${SAVE_FORMAT}`;
      return new WayloreError('save-newer', `The save is from a newer version of the game: ${formats}`);
    }
    expectShape(save, SAVE);
    return migrate(save as Save);
  } catch (cause) {
    return new WayloreError('save-corrupt', 'The save cannot be read', cause);
  }
}
