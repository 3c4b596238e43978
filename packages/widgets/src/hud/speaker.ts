import type { Speaker } from '@waylore/runtime';
import { html } from 'lit';
import type { Hud } from './hud.ts';

/** A name, which links to its article once the player may read that, and a mood, which `ui.mood.<name>` translates. */
export function drawName({ lore }: Hud, speaker: Speaker | undefined): unknown {
  if (!speaker) return undefined;
  const { id, name, readable, mood } = speaker;
  const link = readable ? html`<a href="#" data-article=${id}>${name}</a>` : name;
  return html`<div part="speaker"><bdi part="name">${link}</bdi> <bdi part="mood">${mood && (lore.text.get(`ui.mood.${mood}`) ?? mood)}</bdi></div>`;
}
