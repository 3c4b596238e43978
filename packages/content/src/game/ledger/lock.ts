import { z } from 'zod';
import { type Data, validate } from '../../yaml/index.ts';
import { LOCK_FILE, type Reader } from '../files.ts';
import { isWithin } from './vanished.ts';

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

/** The project's lock, or undefined once the fault in it is reported. */
export async function readLock(reader: Reader): Promise<Lock | undefined> {
  const data = await reader.data(LOCK_FILE);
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
