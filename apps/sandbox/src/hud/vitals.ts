import { html, nothing, type TemplateResult } from 'lit';
import type { ArticleId, UiTarget } from 'waylore/runtime';
import { isHidden, isSpotted } from '../simulation/creatures/senses.ts';
import type { Expedition, Run } from '../simulation/state.ts';
import { NEEDS, type Need } from '../simulation/survival/needs.ts';
import { balance, survival } from '../simulation/tables.ts';
import { type IconName, icon } from './icons.ts';
import type { View } from './view.ts';

function gauge(view: View, name: Need | 'health', value: number, max: number): TemplateResult {
  const article: ArticleId = `survival.${name}`;
  const label = view.say(`hud.${name}`);
  return html`
    <div class="gauge ${name}" data-wiki-id=${article} data-wiki-tooltip data-ui-target="hud.${name}">
      ${icon(name)}
      <progress aria-label=${label} max=${max} value=${Math.round(value)}></progress>
      <b>${Math.ceil(value)}</b>
    </div>
  `;
}

function tally(
  name: IconName,
  label: string,
  value: string | number,
  article: ArticleId,
  target: UiTarget,
): TemplateResult {
  return html`
    <span class="tally ${name}" role="img" aria-label="${label}: ${value}"
      data-wiki-id=${article} data-wiki-tooltip data-ui-target=${target}>${icon(name)}${value}</span>
  `;
}

function errand(view: View, run: Run, { woodcraft }: Expedition): TemplateResult[] {
  const resin = `${run.player.pack.resin}/${survival.beacon.resin}`;
  return [
    tally('resin', view.say('hud.goal'), resin, 'world.beacon', 'hud.goal'),
    tally('woodcraft', view.say('hud.woodcraft'), woodcraft, 'gameplay.inspect', 'hud.woodcraft'),
  ];
}

function stealth(view: View, run: Run): TemplateResult | typeof nothing {
  const state = isSpotted(run) ? 'spotted' : isHidden(run) && 'hidden';
  if (!state) return nothing;
  return html`<p class="stealth is-${state}" data-wiki-id="combat.stealth" data-ui-target="hud.stealth">
    ${view.say(`hud.${state}`)}
  </p>`;
}

export function vitals(view: View, run: Run): TemplateResult {
  const { player, expedition } = run;
  const needs = expedition && NEEDS.map((need) => gauge(view, need, expedition[need], 100));
  return html`
    <div class="vitals">
      <div class="plate">
        ${gauge(view, 'health', player.health, balance.player.health)}
        ${needs ? html`<div data-ui-target="hud.needs">${needs}</div>` : nothing}
        <div class="tallies">
          ${expedition ? errand(view, run, expedition) : nothing}
          ${tally('gold', view.say('supply.gold'), player.pack.gold, 'gameplay.loot', 'hud.gold')}
          ${player.pack.keys ? tally('keys', view.say('supply.keys'), 1, 'gameplay.loot', 'hud.key') : nothing}
        </div>
      </div>
      ${stealth(view, run)}
    </div>
  `;
}
