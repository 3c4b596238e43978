import type { Core } from '../core/core.ts';
import { ensure } from '../core/ensure.ts';
import type { ChoiceRecord } from '../saves/format.ts';
import type { Entry } from './catalog.ts';
import { entriesNamed } from './progress.ts';

export type Chosen = Map<string, string[]>;

const noneChosen = (): Chosen => new Map();

export function markChosen(core: Core, entry: Entry, { node, choice }: ChoiceRecord): void {
  const nodes = ensure(chosenIn(core, entry), choice, (): string[] => []);
  if (!nodes.includes(node)) nodes.push(node);
}

/** By choice: the nodes in which it was made. The history keeps a record of each for ever. */
export function chosenIn(core: Core, entry: Entry): Chosen {
  const { state, catalog } = core;
  if (!state.chosen) {
    state.chosen = new Map();
    for (const made of state.history) {
      for (const each of catalog.successors(made.encounter, made.map)) markChosen(core, each, made);
    }
  }
  return ensure(state.chosen, entry, noneChosen);
}

export function hasChosen(core: Core, id: string, choice: string): boolean {
  return entriesNamed(core, id).some((entry) => chosenIn(core, entry).has(choice));
}
