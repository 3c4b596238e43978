import type { Runtime } from '@waylore/runtime';
import { html, nothing, type TemplateResult, unsafeCSS } from 'lit';
import { adopt } from '../hud/element.ts';
import type { Hud } from '../hud/hud.ts';
import { say } from '../hud/strings.ts';
import { followAnchor } from './anchors.ts';
import blocks from './blocks.css?inline';
import css from './rich.css?inline';

const styles = unsafeCSS(`@layer prose{${blocks}}${css}`);

function adoptStyles({ shadowRoot }: Element, { content }: Runtime): void {
  adopt(shadowRoot, styles);
  const wanted = new Set(content.index.styles.map(content.url));
  for (const link of shadowRoot?.querySelectorAll('link') ?? []) {
    if (!wanted.delete(link.getAttribute('href') ?? '')) link.remove();
  }
  const linkTo = (href: string): Element =>
    Object.assign(document.createElement('link'), { rel: 'stylesheet', href });
  // At the start, since Lit clears all that follows what it drew.
  shadowRoot?.prepend(...[...wanted].map(linkTo));
}

/** Gives a body the project's stylesheets, and what tables, callouts, images, footnotes and the like need. */
export function enrich(host: Element, lore: Runtime, prose: HTMLElement): void {
  adoptStyles(host, lore);
  prose.addEventListener('click', followAnchor);
}

export function drawUntranslated(hud: Hud, language: string): TemplateResult {
  return html`<p part="untranslated" dir="auto">${say(hud, 'untranslated', { language })}</p>`;
}

export function drawCover({ cover }: { readonly cover?: string }): unknown {
  return cover ? html`<img part="cover" src=${cover} alt="">` : nothing;
}
