import { html, nothing, type TemplateResult } from 'lit';
import type { ArticleId } from 'waylore/runtime';
import { icon } from '../hud/icons.ts';
import type { View } from '../hud/view.ts';
import { once } from '../input/clicks.ts';
import { SLOTS } from '../simulation/gear.ts';
import type { ItemId } from '../simulation/tables.ts';
import { choice, itemFace } from './parts.ts';

function articleOf(id: ItemId): ArticleId {
  return id === 'whisper_dagger' ? 'gear.whisper_dagger' : 'gear.loadout';
}

function slotRow(view: View, slot: string): TemplateResult {
  const id = view.game.state.profile.loadout[slot];
  const name = view.say(`slot.${slot}`);
  if (!id) return html`<div class="item vacant">${name}: ${view.say('slot.empty')}</div>`;
  return html`<div class="item" data-wiki-id=${articleOf(id)}>${itemFace(view, id, name)}</div>`;
}

function stashRow(view: View, id: ItemId): TemplateResult {
  return html`
    <button class="item" data-wiki-id=${articleOf(id)} data-ui-target="loadout.${id}" @click=${once(() => view.flow.equip(id))}>
      ${itemFace(view, id, view.say('loadout.equip'))}
    </button>
  `;
}

export function loadoutScreen(view: View): TemplateResult {
  const { flow, lore, say } = view;
  const { stash, gold } = view.game.state.profile;
  const { stage, canStart, done } = lore.tutorial;
  return html`
    <div class="veil">
      <section class="card loadout">
        <small class="tally gold">${icon('gold')}${gold}</small>
        <h1>${say('loadout.title')}</h1>
        <coach-line inline></coach-line>
        <div class="columns">
          <div><h2>${say('loadout.worn')}</h2>${SLOTS.map((slot) => slotRow(view, slot))}</div>
          <div>
            <h2>${say('loadout.stash')}</h2>
            ${stash.length > 0 ? stash.map((id) => stashRow(view, id)) : html`<p>${say('loadout.nothing')}</p>`}
          </div>
        </div>
        <footer>
          <button class="button primary" data-ui-target="loadout.descend" ?disabled=${!canStart} @click=${() => flow.descend()}>
            ${say('loadout.descend')}: ${stage?.title ?? say('maps.raid')}
          </button>
          ${done ? choice(say('loadout.shop'), () => lore.encounters.open('camp.shop')) : nothing}
          ${done && !flow.canResume ? choice(say('title.expedition'), () => flow.startExpedition()) : nothing}
          ${choice(say('menu.quit'), () => flow.showTitle())}
        </footer>
      </section>
    </div>
  `;
}
