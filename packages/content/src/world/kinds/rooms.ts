import { DIRECTIONS, type Direction, type Lock, type Requirement, type Room } from '@waylore/runtime';
import { z } from 'zod';
import type { Data } from '../../yaml/index.ts';
import {
  type CheckedFileOf,
  findSection,
  type Kind,
  otherSections,
  snakeCase,
  warnOfStrayProse,
} from '../entries.ts';
import type { Flags } from '../flags.ts';
import type { KindFiles } from '../folder.ts';

export const SIX_DIRECTIONS = Object.keys(DIRECTIONS) as Direction[];

export function exitKeys(direction: Direction): { to: string; requires: string; text: string } {
  const to = `exit${direction.toUpperCase()}`;
  return { to, requires: `${to}Requires`, text: `${to}LockedText` };
}

const EXIT_KEYS = SIX_DIRECTIONS.flatMap((direction) => Object.values(exitKeys(direction)));
const exitFields: object = Object.fromEntries(EXIT_KEYS.map((key) => [key, z.string().optional()]));

export const rooms = {
  schema: z.looseObject({
    title: z.string().optional(),
    ...exitFields,
    items: z.array(z.string()).default([]),
    encounter: z.string().optional(),
    safe: z.boolean().optional(),
  }),
  references: {
    ...Object.fromEntries(SIX_DIRECTIONS.map((direction) => [exitKeys(direction).to, 'rooms'])),
    items: 'items',
    encounter: 'encounters',
  },
  sections: ['first-visit', 'revisit', 'examined'],
  reserved: ['descriptions', 'exits', 'lockedExits', 'sections'],
} satisfies Kind;

type RoomFile = CheckedFileOf<typeof rooms>;

interface LockKeys {
  readonly items: KindFiles;
  readonly flags: Flags;
}

/** A wikilink is an item. A plain name is a flag, unless only an item has it. */
function requirementAt(at: Data, key: string, entry: RoomFile, { items, flags }: LockKeys): Requirement {
  const name = String(at.value);
  if (entry.isLink(at)) return { item: items.resolve(`[[${name}]]`, snakeCase(key), at) };
  if (!flags.has(name) && items.files.has(name)) return { item: items.resolve(name, snakeCase(key), at) };
  flags.read(at, items.files);
  return { flag: name };
}

function lockOn(direction: Direction, entry: RoomFile, keys: LockKeys): Lock | undefined {
  const names = exitKeys(direction);
  const isGiven = (key: string): boolean => entry.value[key] !== undefined;
  const given = [names.requires, names.text].find(isGiven);
  if (given === undefined) return undefined;
  for (const missing of Object.values(names).filter((key) => !isGiven(key))) {
    const message = `${snakeCase(given)} is set, but ${snakeCase(missing)} is not.`;
    const hint =
      'A locked exit has a destination, a requirement, and the text that is shown while it is shut.';
    entry.data.at(given).key.error('world-incomplete-lock', message, hint);
  }
  if (!isGiven(names.requires)) return undefined;
  const requires = requirementAt(entry.data.at(names.requires), names.requires, entry, keys);
  return { requires, narration: String(entry.value[names.text] ?? '') };
}

function byDirection<Value>(valueFor: (direction: Direction) => Value | undefined): {
  [D in Direction]?: Value;
} {
  const entries = SIX_DIRECTIONS.map((direction) => [direction, valueFor(direction)]);
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}

export function toRoom(entry: RoomFile, keys: LockKeys): Room {
  const { file, value } = entry;
  warnOfStrayProse(file);
  const [firstVisit = '', revisit = '', examined = ''] = rooms.sections.map(
    (key) => findSection(file, key)?.text,
  );
  const lockedExits = byDirection((direction) => lockOn(direction, entry, keys));
  return {
    id: file.id,
    title: file.name,
    ...Object.fromEntries(Object.entries(value).filter(([key]) => !EXIT_KEYS.includes(key))),
    items: value.items,
    descriptions: { firstVisit, revisit, examined },
    exits: byDirection((direction) => value[exitKeys(direction).to] as string | undefined),
    ...(Object.keys(lockedExits).length > 0 && { lockedExits }),
    ...otherSections(file, rooms.sections),
  };
}
