import type { Scalar } from '../conditions/format.ts';
import { type Core, writeThrough } from '../core/core.ts';
import { own } from '../json/json.ts';
import { expectShape, object, optional, scalar } from '../json/shape.ts';
import type { FlagName } from '../vocabulary.ts';

export interface Flags {
  /** A counter is 0 until it is set. */
  get(name: FlagName): Scalar | undefined;
  /** `undefined` clears the flag. It throws on a value that a save cannot hold, such as `NaN`. */
  set(name: FlagName, value: Scalar | undefined): void;
  /** Every flag that is set. */
  entries(): [FlagName, Scalar][];
}

const FLAG = object({ value: optional(scalar) });

export function createFlags(core: Core): Flags {
  const present = (name: string): string => own(core.content.index.previousFlags, name) ?? name;
  return {
    get: (name) => core.scope.flag(present(name)),
    set(asked, given) {
      const name = present(asked);
      const value = given ?? undefined;
      expectShape({ value }, FLAG);
      writeThrough(core, () => {
        const { flags } = core.state;
        if (flags.get(name) === value) return;
        core.touched.add(name);
        core.changes.commit(() => (value === undefined ? flags.delete(name) : flags.set(name, value)));
      });
    },
    entries: () => [...core.state.flags],
  };
}
