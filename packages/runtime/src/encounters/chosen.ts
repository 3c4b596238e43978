import type { Core } from '../core/core.ts';
import { ensure } from '../core/ensure.ts';
import type { ChoiceRecord } from '../saves/format.ts';
import type { State } from '../saves/state.ts';
import type { Entry } from './catalog.ts';
import { entriesNamed } from './progress.ts';

/** By choice: the nodes in which it was made. */
type Chosen = Map<string, Set<string>>;

/** An index of the history, which keeps a record of every choice that was ever made. */
const indexes = new WeakMap<State, Map<Entry, Chosen>>();

export function markChosen(core: Core, entry: Entry, { node, choice }: ChoiceRecord): void {
  ensure(chosenIn(core, entry), choice, () => new Set<string>()).add(node);
}

export function chosenIn(core: Core, entry: Entry): Chosen {
  const { state, catalog } = core;
  let index = indexes.get(state);
  if (!index) {
    index = new Map();
    indexes.set(state, index);
    for (const made of state.history) {
      for (const each of catalog.successors(made.encounter, made.map)) markChosen(core, each, made);
    }
  }
  return ensure(index, entry, (): Chosen => new Map());
}

export function hasChosen(core: Core, id: string, choice: string): boolean {
  return entriesNamed(core, id).some((entry) => chosenIn(core, entry).has(choice));
}
