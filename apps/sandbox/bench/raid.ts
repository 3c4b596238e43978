import content from 'virtual:waylore';
import { Bot } from '../src/bot/bot.ts';
import { headlessFlow } from '../src/bot/headless.ts';
import { brushOf } from '../src/renderer/brush.ts';
import { Renderer } from '../src/renderer/renderer.ts';
import { DT } from '../src/simulation/clock.ts';

export interface Sample {
  readonly step: number;
  readonly draw: number;
}

/** The bot plays a raid, the busiest kind of map. Each frame is one step and one drawing, in milliseconds. */
function measure(frames: number): Sample[] {
  const canvas = document.body.appendChild(document.createElement('canvas'));
  canvas.style.cssText = 'display: block; width: 100vw; height: 100vh';
  const flow = headlessFlow(content);
  const { game, lore, update } = flow.session;
  lore.tutorial.skip();
  flow.descend();
  const { run } = game.state;
  if (!run) throw new Error('The raid did not start.');
  const renderer = new Renderer(canvas);
  const bot = new Bot(game);
  game.onEvent((event) => event.kind === 'cue' && renderer.show(event, run, 'Gold'));

  return Array.from({ length: frames }, () => {
    bot.clearUp();
    const start = performance.now();
    game.step();
    update();
    const stepped = performance.now();
    renderer.draw(run, { seconds: DT, useKey: 'E' });
    // A canvas only records its calls until someone needs the pixels.
    brushOf(canvas).getImageData(0, 0, 1, 1);
    return { step: stepped - start, draw: performance.now() - stepped };
  });
}

Object.assign(window, { measure });
