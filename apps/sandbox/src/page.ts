import { render } from 'lit';
import type { Release } from 'waylore/runtime';
import { provideRuntime } from 'waylore/widgets';
import type { App } from './app.ts';
import type { Screen } from './flow/flow.ts';
import { articleAt } from './hud/help.ts';
import { formatTick } from './hud/status.ts';
import type { Overlay } from './hud/view.ts';
import type { Camera } from './renderer/camera.ts';
import { languages } from './screens/parts.ts';
import { screens } from './screens/screens.ts';

const SMALL_SCREEN = matchMedia('(width < 720px) or (height < 500px)');

export function find<Tag extends keyof HTMLElementTagNameMap>(tag: Tag): HTMLElementTagNameMap[Tag] {
  const element = document.querySelector(tag);
  if (!element) throw new Error(`index.html has no <${tag}>.`);
  return element;
}

/** A result's card fades in first, so that a key mashed in the last fight does not dismiss it. */
async function focusFirst(root: HTMLElement): Promise<void> {
  await Promise.allSettled(
    root
      .querySelector('.result')
      ?.getAnimations()
      .map(({ finished }) => finished) ?? [],
  );
  root.querySelector<HTMLElement>('.entry, .veil .primary:enabled')?.focus();
}

/** Sets up Waylore's elements. Gives a function that brings them and the game's own HUD up to date. */
export function createPage(app: App, camera: Camera): () => void {
  const root = find('main');
  const panel = find('encounter-panel');
  const toasts = find('notice-toasts');
  const footer = panel.appendChild(Object.assign(document.createElement('div'), { slot: 'footer' }));
  let shown: { screen?: Screen; overlay?: Overlay; talking?: boolean } = {};
  let withdraw: Release | undefined;

  find('journal-list').formatTime = (tick) => formatTick(app, tick);
  find('help-mode').context = () => {
    if (app.flow.screen.name === 'mystery') return 'gameplay.mystery';
    return app.game.state.run?.expedition ? 'tutorial.first_steps' : 'tutorial.trials';
  };
  find('help-mode').resolver = ({ x, y, target }) => {
    const { run } = app.game.state;
    if (!run || target !== find('canvas')) return undefined;
    const article = articleAt(run, camera.toWorld({ x, y }));
    return app.lore.wiki.has(article) ? article : 'gameplay.undiscovered';
  };

  return () => {
    const { screen } = app.flow;
    const talking = !!app.lore.encounters.conversation?.script;
    if (screen !== shown.screen) {
      app.setOverlay(undefined);
      if (screen.name !== 'play') for (const { id } of app.lore.notices.current) app.lore.notices.dismiss(id);
      withdraw?.();
      withdraw = provideRuntime(app.lore);
      document.body.dataset.screen = screen.name === 'play' ? app.game.state.run?.mode : screen.name;
    }
    panel.placement = talking ? 'bottom' : 'center';
    toasts.limit = SMALL_SCREEN.matches ? 1 : 3;
    document.documentElement.lang = app.lore.locale;
    render(screens(app), root);
    render(languages(app), footer);
    if (screen !== shown.screen || app.overlay !== shown.overlay || (shown.talking && !talking))
      focusFirst(root);
    shown = { screen, overlay: app.overlay, talking };
  };
}
