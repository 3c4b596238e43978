import type { Test } from '../conditions/evaluate.ts';
import type { Encounter, EncounterNode } from './format.ts';

/** A rule of its trigger that keeps an encounter from firing. */
export type Obstacle = 'once' | 'maxCount' | 'cooldown' | 'condition';
export type Verdict = Obstacle | 'strength' | 'exclusive' | 'weight' | 'fired' | 'dropped';

/** An encounter, with what this runtime has learnt of it. None of that is saved. */
export interface Entry {
  readonly encounter: Encounter;
  /** Undefined for a global encounter. */
  readonly map: string | undefined;
  /** Its trigger's `when`, compiled on first use. */
  when: Test | undefined;
  /** Its nodes by ID, from when it first opens. */
  nodes: ReadonlyMap<string | undefined, EncounterNode> | undefined;
  /** What came of the last call of its trigger that had the fields it needs. */
  verdict: Verdict | undefined;
}
