import { didYouMean } from '../diagnostics/suggest.ts';

const SUGGESTIONS_PER_LIST = 200;
const LISTED = 8;
const made = new WeakMap<object, number>();

interface Names {
  keys(): Iterable<string>;
}

/**
 * "Did you mean". Each suggestion reads the whole list, so one list gives only so many: thousands
 * of wrong names must not cost the square of their number.
 */
export function suggest(name: string, names: Names): string | undefined {
  const count = made.get(names) ?? 0;
  made.set(names, count + 1);
  return count < SUGGESTIONS_PER_LIST ? didYouMean(name, names.keys()) : undefined;
}

/** A suggestion, else the first of the names that there are. */
export function suggestOrList(name: string, names: Names): string | undefined {
  const listed: string[] = [];
  for (const each of names.keys()) {
    if (listed.push(listed.length < LISTED ? each : '…') > LISTED) break;
  }
  return suggest(name, names) ?? (listed.length > 0 ? `Choose from: ${listed.join(', ')}` : undefined);
}
