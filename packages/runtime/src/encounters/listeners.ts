import { ensure } from '../core/ensure.ts';
import type { Entry } from './entry.ts';

/** What a game passes to a trigger. */
export interface TriggerPayload {
  /** Compared with `minStrength` and `maxStrength`. */
  readonly strength?: number;
  readonly [field: string]: unknown;
}

/** By trigger: the encounters whose `with` a payload matches, highest priority first. */
export type Listeners = ReadonlyMap<string, (payload: TriggerPayload | undefined) => readonly Entry[]>;

/** Encounters that need no further field, and those that do, by that field and its value. */
interface Sieve {
  readonly entries: Entry[];
  readonly fields: Map<string, Map<unknown, Sieve>>;
}

const newSieve = (): Sieve => ({ entries: [], fields: new Map() });

/** A call meets only the encounters that match it, however many share its trigger. */
export function indexListeners(entries: readonly Entry[]): Listeners {
  const ranked = entries.toSorted((left, right) => right.encounter.priority - left.encounter.priority);
  const ranks = new Map(ranked.map((entry, rank) => [entry, rank]));
  const sieves = new Map<string, Sieve>();
  for (const entry of ranked) {
    const { trigger } = entry.encounter;
    if (!trigger) continue;
    let sieve = ensure(sieves, trigger.type, newSieve);
    for (const [field, value] of Object.entries(trigger.with ?? {})) {
      const values = ensure(sieve.fields, field, () => new Map<unknown, Sieve>());
      sieve = ensure(values, value, newSieve);
    }
    sieve.entries.push(entry);
  }

  function sift(sieve: Sieve, payload: TriggerPayload | undefined): readonly Entry[] {
    let found: readonly Entry[] = sieve.entries;
    for (const [field, values] of sieve.fields) {
      const finer = values.get(payload?.[field]);
      if (!finer) continue;
      const more = sift(finer, payload);
      found =
        found.length === 0
          ? more
          : [...found, ...more].sort((a, b) => (ranks.get(a) ?? 0) - (ranks.get(b) ?? 0));
    }
    return found;
  }

  return new Map(Array.from(sieves, ([type, sieve]) => [type, (payload) => sift(sieve, payload)]));
}
