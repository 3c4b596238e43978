import type { Core } from '../core/core.ts';
import type { Command } from '../encounters/format.ts';

/**
 * Gives a function that sends the grants that are owed. One stays owed, and saved, until the game's
 * `dispatch` has returned or resolved: it arrives at least once, and its ID lets the game take it only once.
 */
export function createCourier(core: Core): () => void {
  const underWay = new WeakSet<Command>();

  return () => {
    const { tutorial } = core.state;
    for (const grant of tutorial.owed.filter((owed) => !underWay.has(owed))) {
      underWay.add(grant);
      core.game.dispatch(grant, (taken) => {
        underWay.delete(grant);
        if (!taken) return;
        core.changes.commit(() => {
          tutorial.owed = tutorial.owed.filter((owed) => owed !== grant);
        });
      });
    }
  };
}
