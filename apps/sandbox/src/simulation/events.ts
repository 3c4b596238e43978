import type { Point } from './geometry.ts';
import type { Run } from './state.ts';
import type { Latch, TriggerName } from './vocabulary.ts';

export type CueName =
  | 'swing'
  | 'arrow'
  | 'hit'
  | 'backstab'
  | 'death'
  | 'hurt'
  | 'slam'
  | 'alert'
  | 'dodge'
  | 'noise'
  | 'heal'
  | 'gold'
  | 'found'
  | 'chest'
  | 'gate'
  | 'splash'
  | 'inspect'
  | 'flare';

/** Something to see or hear. */
export interface Cue extends Point {
  readonly kind: 'cue';
  readonly name: CueName;
  /** Damage, gold or a radius. */
  readonly amount?: number;
  /** The string key of what was found. */
  readonly label?: string;
}

/** What the simulation tells the outside, once a step or command is over. */
export type GameEvent =
  | Cue
  | { readonly kind: 'trigger'; readonly name: TriggerName; readonly strength?: number }
  | { readonly kind: 'latch'; readonly name: Latch }
  | { readonly kind: 'map'; readonly name: string }
  | { readonly kind: 'end' };

export function cue(run: Run, name: CueName, at: Point, detail: Pick<Cue, 'amount' | 'label'> = {}): void {
  run.events.push({ kind: 'cue', name, x: at.x, y: at.y, ...detail });
}

export function trigger(run: Run, name: TriggerName, strength?: number): void {
  run.events.push({ kind: 'trigger', name, strength });
}

export function latch(run: Run, name: Latch): void {
  run.events.push({ kind: 'latch', name });
}

export function end(run: Run, outcome: NonNullable<Run['outcome']>): void {
  if (run.outcome) return;
  run.outcome = outcome;
  run.events.push({ kind: 'end' });
}
