import type { Identified } from '../encounters/format.ts';

/** Its present ID, and then its former ones. */
export function idsOf({ id, previousIds = [] }: Identified): string[] {
  return [id, ...previousIds];
}
