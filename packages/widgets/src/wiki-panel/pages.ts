import type { Article } from '@waylore/runtime';
import { html, nothing, type ReactiveElement, type TemplateResult } from 'lit';
import type { Hud } from '../hud/hud.ts';
import { say } from '../hud/strings.ts';
import { drawBody } from '../prose/body.ts';
import { drawCover } from '../prose/rich.ts';
import { loadContents } from './contents.ts';
import { drawLinks } from './links.ts';

/** Draws what has loaded, with the player's present marks and live values. */
export type Page = () => unknown;

function drawArticle(host: ReactiveElement, hud: Hud, article: Article): TemplateResult {
  const { id, title, tags } = article;
  const lists = (['related', 'backlinks'] as const)
    .filter((name) => article[name].length > 0)
    .map(
      (name) => html`<div part="references ${name}">
        <h2 part="label">${say(hud, name)}</h2>
        ${drawLinks(host, hud, `${name} ${id}`, article[name])}
      </div>`,
    );
  return html`${drawCover(article)}
    <h1 part="title" dir="auto">${title}</h1>
    ${tags.length > 0 ? html`<ul part="tags">${tags.map((tag) => html`<li part="tag">${tag}</li>`)}</ul>` : nothing}
    ${drawBody(host, hud, article)} ${lists}`;
}

/** An article or, with no ID, the contents. */
export async function loadPage(host: ReactiveElement, hud: Hud, id: string | undefined): Promise<Page> {
  if (id === undefined) return loadContents(host, hud);
  const article = await hud.lore.wiki.load(id);
  return () => drawArticle(host, hud, article);
}
