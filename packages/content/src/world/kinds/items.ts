import type { Item } from '@waylore/runtime';
import { z } from 'zod';
import { type EntryOf, type Kind, otherSections } from '../entries.ts';

export const items = {
  schema: z.looseObject({
    names: z.array(z.string()).optional(),
    short: z.string().optional(),
    takeable: z.boolean().optional(),
    initialState: z.record(z.string(), z.unknown()).optional(),
  }),
  reserved: ['long', 'sections'],
} satisfies Kind;

export function toItem(entry: EntryOf<typeof items>): Item {
  const { file, value } = entry;
  return {
    id: file.id,
    ...value,
    short: value.short ?? file.name,
    long: file.prose.opening.text,
    ...otherSections(file),
  };
}
