import type { Item } from '@waylore/runtime';
import { z } from 'zod';
import type { WorldKind } from '../config.ts';
import { type EntryOf, otherSections, refuseKeys } from '../entries.ts';

export const items = {
  schema: z.looseObject({
    names: z.array(z.string()).optional(),
    short: z.string().optional(),
    takeable: z.boolean().optional(),
    initialState: z.record(z.string(), z.unknown()).optional(),
  }),
} satisfies WorldKind;

export function toItem(entry: EntryOf<typeof items>): Item {
  const { file, value } = entry;
  refuseKeys(entry, ['long', 'sections']);
  return {
    id: file.id,
    ...value,
    short: value.short ?? file.name,
    long: file.prose.opening.text,
    ...otherSections(file),
  };
}
