import type { App } from './app.ts';
import { createStepper, onEachFrame } from './flow/loop.ts';
import { createControls } from './input/controls.ts';
import type { InputListener } from './input/source.ts';
import { createPage, find } from './page.ts';
import { Renderer } from './renderer/renderer.ts';
import { titleFocus, titleScene } from './screens/title-scene.ts';
import type { Cue } from './simulation/events.ts';
import { distance } from './simulation/geometry.ts';
import { chestInReach } from './simulation/loot.ts';
import { storyNear } from './simulation/survival/sites.ts';
import { playSound } from './sound/sound.ts';

/** Tiles by which a tap may miss a chest or a story. */
const POINTING_SLACK = 1.2;
/** Tiles by which the camera looks south, so that those who talk stand above the panel. */
const TALK_LIFT = 2.5;
const HUD_SECONDS = 0.1;
const SAVE_MILLISECONDS = 5000;

/** Runs the game in the page: input, then steps, then drawing, once a frame. */
export function play(app: App): Renderer {
  const { flow } = app;
  const canvas = find('canvas');
  const renderer = new Renderer(canvas);
  const updatePage = createPage(app, renderer.camera);
  const advance = createStepper();
  let sinceHud = Infinity;

  const listener: InputListener = {
    get playing() {
      return app.playing;
    },
    used(device) {
      app.device = device;
    },
    act: (action) => app.act(action),
    point(at) {
      const { run } = app.game.state;
      const place = renderer.camera.toWorld(at);
      const usable = run && (chestInReach(run) ?? storyNear(run));
      if (run?.expedition?.plan) app.game.dispatch({ type: 'travel/preview', ...place });
      else app.act(usable && distance(usable, place) < POINTING_SLACK ? 'use' : 'attack');
    },
  };
  const steer = createControls(canvas, listener, () => app.lore.inputCaptured);

  function answer(cue: Cue): void {
    const { run } = app.game.state;
    if (run) renderer.show(cue, run, cue.label ? app.say(cue.label) : '');
    if (!app.muted) playSound(cue.name);
  }

  function save(): void {
    if (flow.screen.name !== 'play') return;
    flow.session.save();
    app.lore.autosave?.flush();
  }

  for (const { game } of [flow.slots.trials, flow.slots.expedition]) {
    game.onEvent((event) => event.kind === 'cue' && answer(event));
  }
  setInterval(save, SAVE_MILLISECONDS);
  document.addEventListener('visibilitychange', save);
  for (const type of ['click', 'waylore-open']) addEventListener(type, updatePage);

  onEachFrame((seconds) => {
    steer(app.game);
    advance(flow.session, app.playing ? seconds : 0);

    const { name } = flow.screen;
    const run = name === 'play' || name === 'result' ? app.game.state.run : undefined;
    const useKey = app.bindingOf('use') ?? app.say('action.use');
    const talking = run && app.lore.encounters.conversation?.script;
    const focus = talking ? { x: run.player.x, y: run.player.y + TALK_LIFT } : undefined;
    if (run) renderer.draw(run, { seconds, useKey, focus });
    else if (name !== 'mystery')
      renderer.draw(titleScene, { seconds, useKey, focus: titleFocus(renderer.camera.view) });

    sinceHud += seconds;
    if (sinceHud < HUD_SECONDS) return;
    sinceHud = 0;
    updatePage();
  });
  return renderer;
}
