import type { ContentRef } from '../articles/format.ts';
import type { Condition, Scalar } from '../conditions/format.ts';
import type { Command, Highlight, Identified } from '../encounters/format.ts';
import type { Text } from '../text/format.ts';

/** What the steps of a stage and of an objective have in common. */
export interface Goal {
  readonly id: string;
  readonly text: Text;
  /** The article that the coach line links to. */
  readonly contentId?: ContentRef;
  /** While false, the step is skipped. */
  readonly when?: Condition;
  /** The authored `anyOf`. */
  readonly until: Condition;
  readonly highlights: readonly Highlight[];
}

/** Other words for a step. */
export interface Wording {
  readonly when: Condition;
  readonly text: Text;
}

export interface Step extends Goal {
  /** The first that holds takes the place of `text`. */
  readonly instead?: readonly Wording[];
  /** It comes back whenever `until` stops holding. */
  readonly mustHold?: boolean;
}

export interface Hint {
  readonly id: string;
  readonly text: Text;
  readonly contentId?: ContentRef;
  readonly when: Condition;
}

export interface Grant {
  /** Unique in the tutorial, and sent as the command's `grantId`. */
  readonly id: string;
  readonly command: Command;
}

/** Steps that the player does before a stage can start, such as changing gear in a lobby. */
export interface Lobby {
  readonly steps: readonly Step[];
}

export interface Stage extends Identified {
  readonly title: Text;
  readonly lobby?: Lobby;
  readonly steps: readonly Step[];
  readonly hints: readonly Hint[];
  readonly systems: Readonly<Record<string, Scalar>>;
  /** Absent, the player may always leave. */
  readonly canExtract?: Condition;
  readonly grants: readonly Grant[];
  /** The game's own data, as its schema returned it. @unchecked */
  readonly layout?: unknown;
}
