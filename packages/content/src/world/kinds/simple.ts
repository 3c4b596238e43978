import type { Ending, Item, KindEntry, World } from '@waylore/runtime';
import { z } from 'zod';
import type { WorldKind } from '../../project/config/world.ts';
import { type CheckedFileOf, findSection, type Kind, otherSections, warnOfStrayProse } from '../entries.ts';
import { type Flags, flagValues } from '../flags.ts';

/** `game.md`, a kind with one file. */
export const game = {
  schema: z.looseObject({
    title: z.string().optional(),
    description: z.string().optional(),
    startingRoom: z.string().optional(),
    startingInventory: z.array(z.string()).default([]),
    endingPriority: z.array(z.string()).default([]),
    flags: z.array(z.string()).optional(),
  }),
  references: { startingRoom: 'rooms', startingInventory: 'items', endingPriority: 'endings' },
  reserved: ['rooms', 'items', 'encounters', 'endings', 'kinds', 'sections'],
} satisfies Kind;

export type Game = z.output<typeof game.schema> & Pick<World, 'sections'>;

export function toGame(entry: CheckedFileOf<typeof game> | undefined): Game {
  if (!entry) return game.schema.parse({});
  warnOfStrayProse(entry.file);
  return { ...entry.value, ...otherSections(entry.file) };
}

export const items = {
  schema: z.looseObject({
    names: z.array(z.string()).optional(),
    short: z.string().optional(),
    takeable: z.boolean().optional(),
    initialState: z.record(z.string(), z.unknown()).optional(),
  }),
  reserved: ['long', 'sections'],
} satisfies Kind;

export function toItem({ file, value }: CheckedFileOf<typeof items>): Item {
  const short = value.short ?? file.name;
  return { id: file.id, ...value, short, long: file.prose.opening.text, ...otherSections(file) };
}

export const endings = {
  schema: z.looseObject({ title: z.string().optional(), whenFlags: flagValues.default({}) }),
  reserved: ['narration'],
} satisfies Kind;

/** An ending's body is one piece of prose, headings and all. */
export function toEnding(entry: CheckedFileOf<typeof endings>, flags: Flags): Ending {
  flags.read(entry.data.at('whenFlags'));
  return { id: entry.file.id, ...entry.value, narration: entry.file.prose.whole };
}

/** An entry of one of a project's own kinds. A required section is under the key that the kind gives it. */
export function toKindEntry(
  { file, value }: CheckedFileOf<WorldKind>,
  required: readonly string[] = [],
): KindEntry {
  const sections = {
    ...Object.fromEntries(required.map((key) => [key, findSection(file, key)?.text ?? ''])),
    ...otherSections(file, required).sections,
  };
  return {
    ...value,
    id: file.id,
    body: file.prose.opening.text,
    ...(Object.keys(sections).length > 0 && { sections }),
  };
}
