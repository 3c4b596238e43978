import type { ContentRef } from '../articles/format.ts';
import type { Condition } from '../conditions/format.ts';
import type { Identified, Outcome } from '../encounters/format.ts';
import type { Goal } from '../tutorial/format.ts';

export interface ObjectiveStep extends Goal, Identified {
  /** Run once, when the step is done. */
  readonly outcomes: readonly Outcome[];
}

export interface Objective extends Identified {
  /** The article that gives its title. */
  readonly contentId: ContentRef;
  /** It is hidden until this has held. Absent, it is active from the start. */
  readonly when?: Condition;
  /** It fails if this holds while it is active. */
  readonly failWhen?: Condition;
  readonly steps: readonly ObjectiveStep[];
}
