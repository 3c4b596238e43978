import { html, nothing, type TemplateResult } from 'lit';
import type { ExpeditionRun, Plan } from '../simulation/state.ts';
import { costOf } from '../simulation/survival/travel.ts';
import { icon } from './icons.ts';
import type { View } from './view.ts';

function preview(view: View, run: ExpeditionRun, plan: Plan): TemplateResult {
  const { minutes, hydration, fatigue } = costOf(run, plan);
  if (minutes < 1) return html`<span>${view.say('hud.pick')}</span>`;
  return html`
    <b>${Math.round(minutes)} ${view.say('hud.minutes')}</b>
    <span class="tally hydration">${icon('hydration')}−${hydration.toFixed(1)}</span>
    <span class="tally fatigue">${icon('fatigue')}+${fatigue.toFixed(1)}</span>
    <button class="button primary" data-ui-target="hud.travel.commit" @click=${() => view.act('use')}>
      ${view.say('hud.go')}
    </button>
  `;
}

/** The cost of the journey being planned, or what the player is busy with. */
export function journey(view: View, run: ExpeditionRun): TemplateResult | typeof nothing {
  const { plan, activity } = run.expedition;
  if (!plan && !activity) return nothing;
  return html`
    <div class="journey plate" data-wiki-id=${plan ? 'gameplay.travel' : 'gameplay.time'}>
      ${plan ? preview(view, run, plan) : html`<span>${view.say(`doing.${activity?.kind}`)}</span>`}
      <button class="button" data-ui-target="hud.activity.stop"
        @click=${() => view.game.dispatch({ type: 'core/activity/stop' })}>${view.say('hud.cancel')}</button>
    </div>
  `;
}
