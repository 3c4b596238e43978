import { html, nothing, type TemplateResult } from 'lit';
import { icon } from '../hud/icons.ts';
import type { View } from '../hud/view.ts';
import { type ItemId, items, STATS } from '../simulation/tables.ts';

export function choice(label: string, act: () => void, kind: 'primary' | 'plain' = 'plain'): TemplateResult {
  return html`<button class="button ${kind}" @click=${act}>${label}</button>`;
}

/** An item's picture, name and numbers, straight from the table that the simulation reads. */
export function itemFace(view: View, id: ItemId, note: string): TemplateResult {
  const item = items[id];
  const stats = STATS.map((stat) =>
    item[stat] === undefined
      ? nothing
      : html`<span>${view.say(`fields.${stat}`)} <b>${item[stat]}</b></span> `,
  );
  return html`
    <span class="emblem ${item.rarity}">${icon(id)}</span>
    <strong>${view.say(`item.${id}`)}</strong>
    <small>${note}</small>
    <span class="stats">${stats}</span>
  `;
}

export function languages(view: View): TemplateResult[] {
  const { content, locale } = view.lore;
  const others = content.index.locales.filter(({ code }) => code !== locale);
  return others.map(({ code, name }) => choice(name, () => view.setLocale(code)));
}

export function settings(view: View): TemplateResult {
  return html`${languages(view)} ${choice(view.say(view.muted ? 'menu.sound_off' : 'menu.sound_on'), () => view.toggleSound())}`;
}
