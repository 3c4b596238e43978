import { z } from 'zod';
import type { Report } from '../../diagnostics/diagnostic.ts';
import type { ProjectFiles } from '../../files/files.ts';
import { type Data, validate } from '../../yaml/index.ts';
import { LOCK_FILE } from '../files.ts';
import { StructureReader } from '../reader.ts';
import { isWithin } from './inventory.ts';

const LOCK_FORMAT = 1;

const lockSchema = z.strictObject({
  format: z.literal(LOCK_FORMAT),
  ids: z.array(z.string()),
  retired: z.array(z.string()).optional(),
});

export interface Lock {
  /** The paths that have been released and not retired, each with where it stands. */
  readonly ids: ReadonlyMap<string, Data>;
  readonly retired: readonly string[];
}

/** Undefined once the fault in it is reported. */
export function readLock(files: ProjectFiles, report: Report): Lock | undefined {
  const data = new StructureReader(files, report).data(LOCK_FILE);
  const format = data?.at('format');
  if (typeof format?.value === 'number' && format.value > LOCK_FORMAT) {
    const message = `This lock has format ${format.value}, and this Waylore reads format ${LOCK_FORMAT}.`;
    format.error('newer-lock', message, 'Update Waylore.');
    return undefined;
  }
  const valid = data && validate(lockSchema, data);
  if (!valid) return undefined;
  const retired = new Set(valid.value.retired);
  const ids = valid.data.at('ids').items.map((item) => [String(item.value), item] as const);
  return { ids: new Map(ids.filter(([path]) => !isWithin(path, retired))), retired: [...retired] };
}

/** One ID a line, in an order that no machine changes, so that branches merge. */
export function lockText(ids: Iterable<string>, retired: Iterable<string>): string {
  const lock = { format: LOCK_FORMAT, ids: [...ids].sort(), retired: [...retired].sort() };
  return `${JSON.stringify(lock, undefined, 2)}\n`;
}
