import type { Article } from '@waylore/runtime';
import { html, type TemplateResult } from 'lit';
import { findPart, type HudElement } from '../hud/element.ts';
import type { Hud } from '../hud/hud.ts';
import { CHEVRON, iconButton } from '../hud/icons.ts';
import { Loading } from '../hud/loading.ts';
import { say } from '../hud/strings.ts';
import { focus, hasFocus } from '../input/focus.ts';
import { drawBody } from '../prose/body.ts';

/** A noted section of a script. The wiki has no page for that, so the journal shows it in place of its list. */
export class Excerpt {
  readonly #host: HudElement;
  readonly #article: Loading<Article>;
  #shown: { readonly ref: string; readonly title: string; readonly onClose: () => void } | undefined;

  constructor(host: HudElement) {
    this.#host = host;
    this.#article = new Loading(host);
  }

  /** `onClose` is called once the list is back. */
  open(ref: string, title: string, onClose: () => void): void {
    const host = this.#host;
    const hadFocus = hasFocus(host);
    this.#shown = { ref, title, onClose };
    host.requestUpdate();
    if (hadFocus) host.updateComplete.then(() => focus(findPart(host, 'back')));
  }

  readonly #close = (): void => {
    const shown = this.#shown;
    this.#shown = undefined;
    this.#host.requestUpdate();
    if (shown) this.#host.updateComplete.then(shown.onClose);
  };

  draw(hud: Hud): TemplateResult | undefined {
    const { wiki } = hud.lore;
    if (!this.#shown || !wiki.has(this.#shown.ref)) return undefined;
    const { ref, title } = this.#shown;
    const article = this.#article.want(hud, ref, () => wiki.load(ref));
    return html`<div part="header">${iconButton('back', CHEVRON, say(hud, 'back'), this.#close)}<b dir="auto">${title}</b></div>
      <div part="body excerpt" role="group" tabindex="0" aria-label=${title}>${article ? drawBody(this.#host, hud, article) : this.#article.placeholder(hud)}</div>`;
  }
}
