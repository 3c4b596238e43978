import type { Shelf } from '@waylore/runtime';
import { html, nothing, type ReactiveElement, type TemplateResult } from 'lit';
import type { Hud } from '../hud/hud.ts';
import { categoryName, say } from '../hud/strings.ts';
import { drawUnread } from '../hud/unread.ts';
import { drawFold, drawLinks, MAX_LINKS } from './links.ts';

/** In a larger wiki, only the first category starts open. */
const MAX_SHOWN_AT_ONCE = 2 * MAX_LINKS;

function drawCompletion(hud: Hud): unknown {
  const { unlocked, total } = hud.lore.wiki.completion;
  if (total === 0) return nothing;
  return html`<label part="completion">${say(hud, 'completion', { unlocked, total })}
    <progress part="progress" max=${total} value=${unlocked}></progress></label>`;
}

export async function loadContents(host: ReactiveElement, hud: Hud): Promise<() => TemplateResult> {
  const { wiki } = hud.lore;
  const shelves = await wiki.contents();
  const total = shelves.reduce((sum, { articles }) => sum + articles.length, 0);
  // Only an unlock makes an article unread, and that loads the contents again.
  const news = shelves.map(({ articles }) => articles.filter(({ id }) => wiki.isUnread(id)));

  function drawShelf({ category, articles }: Shelf, index: number): TemplateResult {
    const name = category ? categoryName(hud, category) : say(hud, 'uncategorised');
    const hasUnread = !!news[index]?.some(({ id }) => wiki.isUnread(id));
    return drawFold(host, {
      key: `category ${category}`,
      label: html`<span part="label">${name}</span>${drawUnread(hud, hasUnread)}<span part="count">${articles.length}</span>`,
      startsOpen: index === 0 || total <= MAX_SHOWN_AT_ONCE,
      content: () => drawLinks(host, hud, `articles ${category}`, articles),
    });
  }

  return () => html`<h1 part="title">${say(hud, 'contents')}</h1>
    ${drawCompletion(hud)}
    ${total > 0 ? shelves.map(drawShelf) : html`<p part="empty">${say(hud, 'noEntries')}</p>`}`;
}
