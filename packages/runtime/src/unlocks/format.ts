import type { ContentRef } from '../articles/format.ts';
import type { Condition } from '../conditions/format.ts';

/** Withholds an article or a section until `when` has held once, or an encounter or entry shows it. */
export interface Unlock {
  readonly target: ContentRef;
  readonly when: Condition;
}
