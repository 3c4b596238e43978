import { distance } from 'fastest-levenshtein';

/** The candidate that `name` is most likely a slip for, if any is close enough. */
export function nearest(name: string, candidates: Iterable<string>): string | undefined {
  const typed = name.toLowerCase();
  let best: string | undefined;
  let limit = Math.min(4, Math.max(2, Math.floor(typed.length / 3)), typed.length - 1);
  for (const candidate of candidates) {
    if (candidate === name || Math.abs(candidate.length - typed.length) > limit) continue;
    const edits = distance(typed, candidate.toLowerCase());
    if (edits > limit) continue;
    best = candidate;
    limit = edits - 1;
  }
  return best;
}

export function didYouMean(name: string, candidates: Iterable<string>): string | undefined {
  const match = nearest(name, candidates);
  return match === undefined ? undefined : `Did you mean "${match}"?`;
}

/** What a hint suggests, if it does. */
export function suggestionIn(hint = ''): string | undefined {
  return /Did you mean "(.+?)"\?/.exec(hint)?.[1];
}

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
