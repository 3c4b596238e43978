import { same } from '../json/json.ts';
import type { Changes, Rule } from './changes.ts';

/** A view of the state, which stays the same object for as long as it is equal. */
export interface Derived<View> {
  get(): View;
  readonly refresh: Rule;
}

export function derive<View>(changes: Changes, build: () => View): Derived<View> {
  let view = build();
  return {
    get: () => (changes.busy ? build() : view),
    refresh() {
      const next = build();
      if (same(next, view)) return;
      view = next;
      changes.show();
    },
  };
}
