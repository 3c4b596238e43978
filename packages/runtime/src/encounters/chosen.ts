import { ensure } from '../core/ensure.ts';
import type { ChoiceRecord } from '../saves/format.ts';
import type { Entry } from './entry.ts';
import { entriesNamed, type Playthrough } from './progress.ts';

export type Chosen = Map<string, string[]>;

const noneChosen = (): Chosen => new Map();

export function markChosen(play: Playthrough, entry: Entry, { node, choice }: ChoiceRecord): void {
  const nodes = ensure(chosenIn(play, entry), choice, (): string[] => []);
  if (!nodes.includes(node)) nodes.push(node);
}

/** By choice: the nodes in which it was made. The history keeps a record of each for ever. */
export function chosenIn(play: Playthrough, entry: Entry): Chosen {
  const { state, catalog } = play;
  if (!state.chosen) {
    state.chosen = new Map();
    for (const made of state.history) {
      for (const each of catalog.successors(made.encounter, made.map)) markChosen(play, each, made);
    }
  }
  return ensure(state.chosen, entry, noneChosen);
}

export function hasChosen(play: Playthrough, id: string, choice: string): boolean {
  return entriesNamed(play, id).some((entry) => chosenIn(play, entry).has(choice));
}
