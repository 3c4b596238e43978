import { html, nothing, type TemplateResult } from 'lit';
import type { View } from '../hud/view.ts';
import { choice, settings } from './parts.ts';

export function pauseMenu(view: View): TemplateResult {
  const { flow, say } = view;
  return html`
    <div class="veil">
      <section class="card menu">
        <h1>${say('menu.title')}</h1>
        ${choice(say('menu.resume'), () => view.setOverlay(undefined), 'primary')}
        ${view.game.state.run?.expedition ? choice(say('menu.lab'), () => view.setOverlay('lab')) : nothing}
        ${settings(view)} ${choice(say('menu.quit'), () => flow.showTitle())}
      </section>
    </div>
  `;
}

/** The lab plays on a runtime of its own, so the expedition only waits. */
export function lab(view: View): TemplateResult {
  return html`
    <encounter-lab>
      <button slot="tools" class="button entry" @click=${() => view.setOverlay(undefined)}>${view.say('menu.resume')}</button>
    </encounter-lab>
  `;
}
