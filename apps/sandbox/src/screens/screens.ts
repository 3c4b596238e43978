import { html, nothing } from 'lit';
import { hud } from '../hud/hud.ts';
import type { View } from '../hud/view.ts';
import { lab } from './lab.ts';
import { loadoutScreen } from './loadout.ts';
import { pauseMenu } from './menu.ts';
import { mysteryScreen } from './mystery.ts';
import { resultCard } from './result.ts';
import { titleScreen } from './title.ts';

/** Everything over the canvas that is the game's own. Waylore's elements are in index.html. */
export function screens(view: View): unknown {
  const { screen } = view.flow;
  const { run } = view.game.state;
  switch (screen.name) {
    case 'title':
      return titleScreen(view);
    case 'loadout':
      return loadoutScreen(view);
    case 'mystery':
      return mysteryScreen(view);
    case 'result':
      return resultCard(view, screen);
    case 'play':
      return html`${run && hud(view, run)} ${view.overlay === 'menu' ? pauseMenu(view) : nothing}
        ${view.overlay === 'lab' ? lab(view) : nothing}`;
  }
}
