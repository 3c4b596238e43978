import type { ChoiceRecord } from './format.ts';
import type { State } from './state.ts';

/** How many of the latest choices keep a record each. */
const RECENT = 100;

/** Gives the older records of each choice as one, which has their count and the place of the last. */
export function foldHistory(history: readonly ChoiceRecord[]): ChoiceRecord[] {
  const older = new Map<string, ChoiceRecord>();
  for (const made of history.slice(0, -RECENT)) {
    const key = `${made.map}\0${made.encounter}\0${made.node}\0${made.choice}`;
    const before = older.get(key);
    older.delete(key);
    older.set(key, before ? { ...made, count: (before.count ?? 1) + (made.count ?? 1) } : made);
  }
  return [...older.values(), ...history.slice(-RECENT)];
}

/** Folding reads the whole history, so it waits until that has grown to this length. */
const nextFold = new WeakMap<State, number>();

export function recordChoice(state: State, made: ChoiceRecord): void {
  if (state.history.push(made) < (nextFold.get(state) ?? RECENT)) return;
  state.history = foldHistory(state.history);
  nextFold.set(state, state.history.length + RECENT);
}
