import type { World } from '@waylore/runtime';
import { z } from 'zod';
import { type EntryOf, type Kind, otherSections, warnOfStrayProse } from '../entries.ts';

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

export function toGame(entry: EntryOf<typeof game> | undefined): Game {
  if (!entry) return game.schema.parse({});
  warnOfStrayProse(entry.file);
  return { ...entry.value, ...otherSections(entry.file) };
}
