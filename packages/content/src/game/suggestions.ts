import { didYouMean } from '../diagnostics/suggest.ts';

const COMPARISONS_PER_LIST = 2_000_000;
const LISTED = 8;
const comparisons = new WeakMap<object, number>();

interface Names {
  keys(): Iterable<string>;
}

/**
 * "Did you mean". Each suggestion reads the whole list, so a long list gives only so many: thousands
 * of wrong names must not cost the square of their number.
 */
export function suggest(name: string, names: Names): string | undefined {
  const spent = comparisons.get(names) ?? 0;
  if (spent > COMPARISONS_PER_LIST) return undefined;
  const candidates = [...names.keys()];
  comparisons.set(names, spent + candidates.length);
  return didYouMean(name, candidates);
}

/** A suggestion, else the first of the names that there are. */
export function suggestOrList(name: string, names: Names): string | undefined {
  const listed: string[] = [];
  for (const each of names.keys()) {
    if (listed.push(listed.length < LISTED ? each : '…') > LISTED) break;
  }
  return suggest(name, names) ?? (listed.length > 0 ? `Choose from: ${listed.join(', ')}` : undefined);
}
