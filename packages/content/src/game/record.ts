import type { Name, Recorder } from '../references/references.ts';
import type { Data } from '../yaml/data.ts';

/**
 * Puts a name in the index of references. It stands where `typed` does in a value, past any `lead`, and
 * over the whole value where that is spelled with escapes.
 */
export function record(
  recorder: Recorder | undefined,
  role: 'define' | 'use',
  name: Name,
  data: Data,
  typed = name.id,
  lead = '',
): void {
  recorder?.[role](name, (data.find(typed, lead) ?? data).place);
}
