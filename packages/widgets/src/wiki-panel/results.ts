import type { Passage } from '@waylore/runtime';
import { html, nothing, type TemplateResult } from 'lit';
import type { Hud } from '../hud/hud.ts';
import { say } from '../hud/strings.ts';
import { createSearchGradually, type Hit, type Search } from '../search/index.ts';
import type { Page } from './pages.ts';

const indexes = new WeakMap<readonly Passage[], Promise<Search>>();

function drawHit({ lore }: Hud, { passage: { id, anchor, heading }, excerpt }: Hit): TemplateResult {
  const title = lore.wiki.title(id);
  return html`<li part="result">
    <a part="link" href="#" data-article=${id} data-anchor=${anchor ?? nothing} data-no-tooltip>${title}${
      heading && heading !== title ? html`<span part="section"> › ${heading}</span>` : nothing
    }</a>
    <p part="excerpt" dir="auto">${excerpt.map(({ text, match }) => (match ? html`<mark part="match">${text}</mark>` : text))}</p>
  </li>`;
}

/** The hits for whatever `query` gives at the time of drawing. */
export async function loadResults(hud: Hud, query: () => string): Promise<Page> {
  const { content, wiki } = hud.lore;
  const passages = await content.passages();
  const indexing = indexes.get(passages) ?? createSearchGradually(passages);
  indexes.set(passages, indexing);
  const search = await indexing;
  let last: { readonly asked: string; readonly hits: readonly Hit[] } | undefined;

  function draw(): TemplateResult {
    const asked = `${wiki.revision} ${query()}`;
    if (last?.asked !== asked) last = { asked, hits: search.find(query(), { filter: wiki.shows }) };
    const count = last.hits.length;
    return html`<p part="tally" role="status">${say(hud, count > 0 ? 'results' : 'noResults', { count })}</p>
      <ul part="results">${last.hits.map((hit) => drawHit(hud, hit))}</ul>`;
  }

  return draw;
}
