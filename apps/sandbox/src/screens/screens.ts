import { html, nothing } from 'lit';
import { hud } from '../hud/hud.ts';
import type { View } from '../hud/view.ts';
import { loadoutScreen } from './loadout.ts';
import { lab, pauseMenu } from './menu.ts';
import { mysteryScreen } from './mystery.ts';
import { resultCard } from './result.ts';
import { titleScreen } from './title.ts';

/** What is over the canvas on each screen. The elements that every screen shares are in index.html. */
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
      return html`${run && hud(view, run)} <coach-line ?hidden=${view.overlay !== undefined}></coach-line>
        ${view.overlay === 'menu' ? pauseMenu(view) : nothing}
        ${view.overlay === 'lab' ? lab(view) : nothing}`;
  }
}
