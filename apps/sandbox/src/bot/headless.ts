import type { Content, Store } from 'waylore/runtime';
import { Flow } from '../flow/flow.ts';
import { connect } from '../lore.ts';
import { TICKS_PER_SECOND } from '../simulation/clock.ts';

/** A store in memory. Two games given the same one are the same browser, before and after a reload. */
export function memoryStore(text?: string): Store & { text?: string } {
  return {
    text,
    read() {
      return this.text;
    },
    write(save) {
      this.text = JSON.stringify(save);
    },
  };
}

/** The whole game but for its page. */
export function headlessFlow(
  content: Content,
  trials = memoryStore(),
  expedition = memoryStore(),
  seed = 1,
): Flow {
  return new Flow({ trials: connect(content, trials), expedition: connect(content, expedition) }, () => seed);
}

/** Steps the game for as long as `turn` gives true and the run lasts. It throws after `seconds` of play. */
export function playWhile(flow: Flow, turn: () => boolean, seconds = 300): void {
  const { game, lore, update } = flow.session;
  for (let tick = 0; flow.screen.name === 'play' && turn(); tick++) {
    if (tick > seconds * TICKS_PER_SECOND) {
      const { x, y } = game.state.run?.player ?? {};
      throw new Error(
        `Stuck at ${x}, ${y} in ${game.state.run?.area.name}, on the step ${lore.tutorial.step?.id}.`,
      );
    }
    game.step();
    update();
  }
}
