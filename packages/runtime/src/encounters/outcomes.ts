import type { Core } from '../core/core.ts';
import type { Flags } from '../flags/flags.ts';
import type { Journal, NewEntry } from '../journal/journal.ts';
import type { Outcome } from './format.ts';

/** What a `journal/add` outcome leaves to whoever runs it. */
type EntryDefaults = Omit<NewEntry, 'contentId'>;

/**
 * Outcomes run in two halves. The runtime's own state moves first, so that a game that saves inside a
 * command saves the choice as made.
 */
export interface Outcomes {
  allows(outcome: Outcome): boolean;
  /** Sets flags and writes entries. */
  apply(outcomes: readonly Outcome[], defaults?: EntryDefaults): void;
  /** Opens encounters, and sends commands. */
  send(outcomes: readonly Outcome[], onFailure?: () => void): void;
  /** Whether the game is running one of those commands. */
  isSending(): boolean;
}

export function createOutcomes(
  core: Core,
  flags: Flags,
  journal: Journal,
  open: (id: string) => void,
): Outcomes {
  let sending = 0;
  return {
    allows: (outcome) => outcome.type !== 'command' || core.game.can(outcome.command),
    apply(outcomes, defaults) {
      for (const outcome of outcomes) {
        if (outcome.type === 'event/setFlag') flags.set(outcome.flag, outcome.value);
        else if (outcome.type === 'event/clearFlag') flags.set(outcome.flag, undefined);
        else if (outcome.type === 'journal/add') journal.addEntry({ ...defaults, ...outcome });
        else if (outcome.type === 'event/addFlag')
          flags.set(outcome.flag, (Number(flags.get(outcome.flag)) || 0) + outcome.by);
      }
    },
    send(outcomes, onFailure) {
      const { state } = core;
      for (const outcome of outcomes) if (outcome.type === 'event/open') open(outcome.id);
      const done = (succeeded: boolean): void => {
        if (!succeeded && core.state === state) onFailure?.();
      };
      sending++;
      for (const outcome of outcomes)
        if (outcome.type === 'command') core.game.dispatch(outcome.command, done);
      sending--;
    },
    isSending: () => sending > 0,
  };
}
