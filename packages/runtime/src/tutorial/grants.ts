import type { Core } from '../core/core.ts';
import type { Command } from '../encounters/format.ts';

/**
 * Gives a function that sends the grants that are owed. One stays owed, and saved, until the game's
 * `dispatch` has returned or resolved: it arrives at least once, and its ID lets the game take it only once.
 */
export function createCourier(core: Core): () => void {
  const sent = new WeakSet<Command>();

  function send(): void {
    const { tutorial } = core.state;
    for (const grant of tutorial.owed) {
      if (sent.has(grant) || core.state.tutorial !== tutorial) continue;
      sent.add(grant);
      core.game.dispatch(grant, (taken) => {
        if (!taken) {
          sent.delete(grant);
          return;
        }
        core.changes.commit(() => {
          tutorial.owed = tutorial.owed.filter((owed) => owed !== grant);
        });
      });
    }
  }

  return () => {
    if (core.state.tutorial.owed.length > 0) core.changes.show(send);
  };
}
