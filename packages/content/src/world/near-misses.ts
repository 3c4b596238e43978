import { distance } from 'fastest-levenshtein';
import type { core } from 'zod';
import { nearest } from '../diagnostics/suggest.ts';
import { type Data, definitionOf, fold } from '../yaml/index.ts';

/** Up to this length, two edits turn one ordinary word into another: `size` is no slip for `safe`. */
const SHORT = 7;

export function snakeCase(key: string): string {
  return key.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`);
}

function isSlip(typed: string, meant: string): boolean {
  const letters = (word: string): string => [...word].sort().join('');
  return distance(typed, meant) <= (meant.length <= SHORT ? 1 : 2) || letters(typed) === letters(meant);
}

/** The known key that an unknown one was meant to be. Both are folded. */
function meantBy(typed: string, isLink: boolean, known: string[], given: Set<string>): string | undefined {
  const near = nearest(typed, known);
  if (near !== undefined && isSlip(typed, near) && (isLink || !given.has(near))) return near;
  // A link under a known key that was written out in full: `exit_north`.
  return isLink ? known.findLast((key) => key.length > 4 && typed.startsWith(key)) : undefined;
}

/** A schema that keeps unknown keys cannot refuse a slip, so this reports the ones that look like it. */
export function warnOfNearMisses(data: Data, schema: core.$ZodType, isLink: (at: Data) => boolean): void {
  const def = definitionOf(schema);
  if (def.type === 'array') for (const item of data.items) warnOfNearMisses(item, def.element, isLink);
  if (def.type === 'record')
    for (const [, item] of data.entries) warnOfNearMisses(item, def.valueType, isLink);
  if (def.type !== 'object') return;
  const keepsUnknownKeys = def.catchall !== undefined && definitionOf(def.catchall).type !== 'never';
  const known = new Map(Object.entries(def.shape).map((field) => [fold(field[0]), field]));
  const given = new Set(data.entries.flatMap(([key, item]) => (item.value === null ? [] : fold(key))));
  for (const [typed, item] of data.entries) {
    const field = known.get(fold(typed));
    if (field) warnOfNearMisses(item, field[1], isLink);
    if (field || !keepsUnknownKeys) continue;
    const [key] = known.get(meantBy(fold(typed), isLink(item), [...known.keys()], given) ?? '') ?? [];
    if (key === undefined) continue;
    const hint = `Did you mean "${/[a-z][A-Z]/.test(typed) ? key : snakeCase(key)}"?`;
    item.key.warn(
      'world-near-miss',
      `The key "${typed}" means nothing to Waylore, and is kept as data.`,
      hint,
    );
  }
}
