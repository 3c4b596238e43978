import type { ArticleLink } from '@waylore/runtime';
import { html, nothing, type ReactiveElement, type TemplateResult } from 'lit';
import type { Hud } from '../hud/hud.ts';
import { CHEVRON, icon } from '../hud/icons.ts';
import { drawUnread } from '../hud/unread.ts';

/** A longer list is folded into ranges, so that what is drawn does not grow with the wiki. */
export const MAX_LINKS = 100;

/** The folds that the player has opened or shut, in each panel. */
const toggled = new WeakMap<ReactiveElement, Map<string, boolean>>();

export interface Fold {
  /** Unique in the panel. */
  readonly key: string;
  readonly label: unknown;
  readonly startsOpen: boolean;
  /** Called only while it is open. */
  content(): unknown;
}

export function drawFold(host: ReactiveElement, { key, label, startsOpen, content }: Fold): TemplateResult {
  const folds = toggled.get(host) ?? new Map<string, boolean>();
  toggled.set(host, folds);
  const isOpen = folds.get(key) ?? startsOpen;
  function toggle(): void {
    folds.set(key, !isOpen);
    host.requestUpdate();
  }
  return html`<button part="fold" aria-expanded=${isOpen} @click=${toggle}>${icon(CHEVRON)}${label}</button>
    ${isOpen ? html`<div part="folded">${content()}</div>` : nothing}`;
}

function drawRanges(host: ReactiveElement, hud: Hud, key: string, links: readonly ArticleLink[]): unknown {
  let size = MAX_LINKS;
  while (size * MAX_LINKS < links.length) size *= MAX_LINKS;
  return Array.from({ length: Math.ceil(links.length / size) }, (_, index) => {
    const [start, end] = [index * size, Math.min((index + 1) * size, links.length)];
    return drawFold(host, {
      key: `${key} ${index}`,
      label: html`<span>${links[start]?.title} – ${links[end - 1]?.title}</span>`,
      startsOpen: index === 0,
      content: () => drawLinks(host, hud, `${key} ${index}`, links.slice(start, end)),
    });
  });
}

export function drawLinks(
  host: ReactiveElement,
  hud: Hud,
  key: string,
  links: readonly ArticleLink[],
): unknown {
  if (links.length > MAX_LINKS) return drawRanges(host, hud, key, links);
  const drawLink = ({ id, title }: ArticleLink): TemplateResult =>
    html`<li><a part="link" href="#" data-article=${id}>${title}</a>${drawUnread(hud, hud.lore.wiki.isUnread(id))}</li>`;
  return html`<ul part="links">${links.map(drawLink)}</ul>`;
}
