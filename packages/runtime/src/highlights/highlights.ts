import type { Release } from '../core/changes.ts';
import type { Claims } from '../core/claims.ts';
import type { Highlight, HighlightStyle } from '../encounters/format.ts';
import type { UiTarget } from '../vocabulary.ts';

export interface Highlights {
  /** Those of the active encounter, the present steps and `show`: one for each target, the last winning. */
  readonly active: readonly Highlight[];
  /** Highlights a target until released, or until the next `restore` or `reset`. */
  show(target: UiTarget, style?: HighlightStyle): Release;
}

export function createHighlights(shown: Claims<Highlight>, authored: () => readonly Highlight[]): Highlights {
  return {
    get active() {
      const all = [...authored(), ...shown.values];
      return [...new Map(all.map((highlight) => [highlight.target, highlight])).values()];
    },
    show: (target, style) => shown.add({ ...style, target }),
  };
}
