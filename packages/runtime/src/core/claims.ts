import type { Changes, Release } from './changes.ts';

/** Values that callers add and take back in any order, such as holds on the game's speed. */
export interface Claims<Value> {
  readonly values: readonly Value[];
  add(value: Value): Release;
  clear(): void;
}

export function createClaims<Value>(changes: Changes): Claims<Value> {
  const held = new Map<symbol, Value>();

  function publish(): void {
    claims.values = [...held.values()];
  }

  const claims = {
    values: [] as readonly Value[],
    add(value: Value): Release {
      const key = Symbol();
      held.set(key, value);
      changes.show(publish);
      return () => {
        if (held.delete(key)) changes.show(publish);
      };
    },
    clear(): void {
      if (held.size === 0) return;
      held.clear();
      changes.show(publish);
    },
  };
  return claims;
}
