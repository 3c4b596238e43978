import type { Ending } from '@waylore/runtime';
import { z } from 'zod';
import type { EntryOf, Kind } from '../entries.ts';
import { type Flags, flagValues } from '../flags.ts';

export const endings = {
  schema: z.looseObject({ title: z.string().optional(), whenFlags: flagValues.default({}) }),
  reserved: ['narration'],
} satisfies Kind;

/** An ending's body is one piece of prose, headings and all. */
export function toEnding(entry: EntryOf<typeof endings>, flags: Flags): Ending {
  flags.read(entry.data.at('whenFlags'));
  return { id: entry.file.id, ...entry.value, narration: entry.file.prose.whole };
}
