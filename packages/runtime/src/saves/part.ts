import { type Core, writeThrough } from '../core/core.ts';
import { copy } from '../json/json.ts';

/** A named piece of plain JSON that is saved, restored and reset with the rest. */
export interface Part<Value> {
  /** As it was saved, so check it where saves may be old or edited. */
  get(): Value;
  set(value: Value): void;
}

export function createPart<Value>(core: Core, name: string, initial: Value): Part<Value> {
  // Each game gets its own copy of `initial`, as a caller may change what `get` returns.
  const unset = new WeakMap<object, Value>();
  return {
    get() {
      const { parts } = core.state;
      if (!unset.has(parts)) unset.set(parts, initial && copy(initial));
      return (parts.has(name) ? parts.get(name) : unset.get(parts)) as Value;
    },
    set(value) {
      const stored = copy(value ?? null);
      writeThrough(core, () => core.changes.commit(() => core.state.parts.set(name, stored)));
    },
  };
}
