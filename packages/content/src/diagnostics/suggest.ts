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
