import { z } from 'zod';
import type { Report } from '../diagnostics/diagnostic.ts';
import { attempt, type ProjectFiles } from '../files/files.ts';
import { originsFileOf } from '../game/files.ts';
import { StructureReader } from '../game/reader.ts';
import { validate } from '../yaml/index.ts';
import { type Origin, type Paired, stampOf } from './unit.ts';

/** What each translation into one language was made from, by the key of its part. */
export type Origins = ReadonlyMap<string, readonly Origin[]>;

const FORMAT = 1;

const origin = z.strictObject({
  from: z.string(),
  to: z.string(),
  copy: z.literal(true).optional(),
  whole: z.literal(true).optional(),
  by: z.string().optional(),
});
const schema = z.strictObject({ format: z.literal(FORMAT), parts: z.record(z.string(), z.array(origin)) });

/** Undefined once the fault in the file is reported. */
export function readOrigins(files: ProjectFiles, locale: string, report: Report): Origins | undefined {
  const file = originsFileOf(locale);
  if (!files.exists(file)) return new Map();
  // The file grows with the wiki, past the limits of the reader that gives places. That one only explains a fault.
  const parsed = schema.safeParse(attempt(() => JSON.parse(files.utf8(file))));
  if (parsed.success) return new Map(Object.entries(parsed.data.parts));
  const data = new StructureReader(files, report).data(file);
  const valid = data && validate(schema, data);
  return valid && new Map(Object.entries(valid.value.parts));
}

/** A stale piece keeps its origin. One that has none is taken to translate the original as it is now. */
export function originsOf({ units, surplus }: Pick<Paired, 'units' | 'surplus'>): Origin[] {
  const own = units.flatMap(({ original, translation, origin, state }): Origin[] => {
    if (!translation) return [];
    const made = origin ?? {
      from: original.text,
      to: stampOf(translation.text),
      copy: state === 'missing' || undefined,
    };
    return [{ ...made, whole: original.kind === 'whole' || undefined }];
  });
  return [...own, ...surplus.map((each) => each.origin)];
}

/** One piece a line, in an order that no machine changes, so that branches merge. */
export function originsText(origins: Origins): string {
  const parts = [...origins]
    .filter(([, list]) => list.length > 0)
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([key, list]) => {
      const lines = list.map(
        ({ from, to, copy, whole, by }) => `      ${JSON.stringify({ from, to, copy, whole, by })}`,
      );
      return `    ${JSON.stringify(key)}: [\n${lines.join(',\n')}\n    ]`;
    });
  return `{\n  "format": ${FORMAT},\n  "parts": {\n${parts.join(',\n')}\n  }\n}\n`;
}
