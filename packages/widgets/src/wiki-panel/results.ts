import { html, nothing, type TemplateResult } from 'lit';
import type { Hud } from '../hud/hud.ts';
import { say } from '../hud/strings.ts';
import { searchBundle } from '../search/bundled.ts';
import type { Hit } from '../search/index.ts';
import type { Page } from './pages.ts';

function drawHit({ lore }: Hud, { passage: { id, anchor, heading }, excerpt }: Hit): TemplateResult {
  const title = lore.wiki.title(id);
  return html`<li part="result">
    <a part="link" href="#" data-article=${id} data-anchor=${anchor ?? nothing} data-no-tooltip>${title}${
      heading && heading !== title ? html`<span part="section"> › ${heading}</span>` : nothing
    }</a>
    <p part="excerpt" dir="auto">${excerpt.map(({ text, match }) => (match ? html`<mark part="match">${text}</mark>` : text))}</p>
  </li>`;
}

export async function loadResults(hud: Hud, query: string): Promise<Page> {
  const { content, wiki } = hud.lore;
  const found = await searchBundle(content, query, wiki.shows);

  function draw(): TemplateResult {
    // These stay up while the next are loading, and a new game may lock them meanwhile.
    const hits = found.filter(({ passage }) => wiki.shows(passage));
    const count = hits.length;
    return html`<p part="tally" role="status">${say(hud, count > 0 ? 'results' : 'noResults', { count })}</p>
      <ul part="results">${hits.map((hit) => drawHit(hud, hit))}</ul>`;
  }

  return draw;
}
