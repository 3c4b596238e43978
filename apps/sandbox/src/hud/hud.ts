import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { isExpedition, type Run } from '../simulation/state.ts';
import { actionBar } from './actions.ts';
import { icon } from './icons.ts';
import { journey } from './journey.ts';
import { map } from './map.ts';
import { placeName, status } from './status.ts';
import type { View } from './view.ts';
import { vitals } from './vitals.ts';

/** Lifts from each map as it loads. The content's health shows with it, and stays while there are errors. */
function curtain(view: View, run: Run): unknown {
  const { content, tutorial } = view.lore;
  const faulty = content.index.diagnostics?.some(({ severity }) => severity === 'error');
  const banner = html`
    <div class="curtain" aria-hidden="true">
      ${run.mode === 'stage' ? html`<small>${view.say('hud.trial')} ${tutorial.stage?.number}</small>` : nothing}
      ${placeName(view, run)}
    </div>
    <content-health compact class=${faulty ? 'map-health' : 'map-health passing'}></content-health>
  `;
  return keyed(run.area, banner);
}

function corner(view: View, run: Run): TemplateResult {
  const { unreadCount } = view.lore.journal;
  return html`
    <div class="corner">
      <div class="tools">
        <button class="round" aria-label=${view.say('action.guide')} data-wiki-id="home" data-ui-target="hud.guide"
          @click=${() => view.lore.wiki.open()}>${icon('guide')}</button>
        <button class="round journal" aria-label=${view.say('action.journal')} data-wiki-id="gameplay.journal"
          data-ui-target="hud.journal" @click=${() => document.querySelector('journal-list')?.toggle()}
        >${icon('journal')}${unreadCount > 0 ? html`<b>${unreadCount}</b>` : nothing}</button>
        <button class="round" aria-label=${view.say('action.menu')} data-wiki-id="gameplay.controls"
          data-ui-target="hud.menu" @click=${() => view.act('menu')}>${icon('menu')}</button>
      </div>
      ${run.systems.minimap ? map(view, run) : nothing}
    </div>
  `;
}

export function hud(view: View, run: Run): TemplateResult {
  return html`
    <div class="hud ${run.mode}" ?inert=${view.overlay === 'menu'}>
      ${curtain(view, run)} ${vitals(view, run)} ${status(view, run)}
      ${view.reading ? html`<p class="paused plate" role="status">${view.say('menu.title')}</p>` : nothing}
      ${isExpedition(run) ? journey(view, run) : nothing} ${actionBar(view, run)} ${corner(view, run)}
    </div>
  `;
}
