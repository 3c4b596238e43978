import type { Visit } from '@waylore/runtime';
import { html, type ReactiveController, type TemplateResult } from 'lit';
import { findPart } from '../hud/element.ts';
import { type Hud, refresh } from '../hud/hud.ts';
import { CHEVRON, CLOSE, iconButton } from '../hud/icons.ts';
import type { View } from '../hud/lazy-element.ts';
import { Loading } from '../hud/loading.ts';
import { say } from '../hud/strings.ts';
import { viewStyles } from '../hud/view-styles.ts';
import { focus, focused, hasFocus, isTyping, moveFocus } from '../input/focus.ts';
import { type Press, receivePresses } from '../input/presses.ts';
import { handOverByPointer } from '../overlay/hand-over.ts';
import type { Panel } from '../overlay/panel.ts';
import { scrollToAnchor } from '../prose/anchors.ts';
import css from './dock.css?inline';
import pagesCss from './pages.css?inline';
import { loadPage, type Page } from './pages.ts';
import type { Marker } from './results.ts';
import type { WikiPanel } from './wiki-panel.ts';

const LIST = 'M9 6h11M9 12h11M9 18h11M4 6h.01M4 12h.01M4 18h.01';
/** A dock that covers more of the screen than this leaves no room beside it. */
const WIDEST_DOCK = 0.6;

const styles = viewStyles(css + pagesCss);

/** What `<wiki-panel>` holds: its tools, and the page or the search results under them. */
export class Dock implements View, ReactiveController {
  readonly styles = styles;
  readonly #host: WikiPanel;
  readonly #panel: Panel;
  readonly #page: Loading<Page>;
  readonly #results: Loading<Page>;
  readonly #scrolled = new WeakMap<Visit, number>();
  /** The query that a result was opened from, for the way back. */
  readonly #searched = new WeakMap<Visit, string>();
  readonly #resizes = new ResizeObserver(() => this.#reportRoom());
  #hud: Hud | undefined;
  #visit: Visit | undefined;
  #query = '';
  /** Of the result that is being opened. */
  #marker: Marker | undefined;
  #marks: readonly HTMLElement[] = [];
  /** The visit that the focus was last placed for. */
  #entered: Visit | undefined;
  /** The visit, or the query, that the scroll position was last set for. */
  #arrived: Visit | string | undefined;

  constructor(host: WikiPanel, panel: Panel) {
    this.#host = host;
    this.#panel = panel;
    this.#page = new Loading(host);
    this.#results = new Loading(host);
    host.addController(this);
    handOverByPointer();
    receivePresses(host, { inside: this.#onPress });
  }

  get #body(): HTMLElement | undefined {
    return findPart(this.#host, 'body');
  }

  hostConnected(): void {
    this.#resizes.observe(this.#host);
  }

  hostDisconnected(): void {
    this.#resizes.disconnect();
    this.#reportRoom();
  }

  #reportRoom(): void {
    if (!this.#hud) return;
    const { left, width } = this.#host.getBoundingClientRect();
    const taken = this.#host.inline || width > innerWidth * WIDEST_DOCK ? 0 : width;
    const isLeft = left + width / 2 < innerWidth / 2;
    this.#hud.dock = { left: isLeft ? taken : 0, right: isLeft ? 0 : taken };
    refresh(this.#hud);
  }

  readonly #onPress = ({ key }: Press): boolean => {
    const hits = this.#query ? [...(this.#body?.querySelectorAll('a') ?? [])] : [];
    if (key === 'BrowserBack') this.#hud?.lore.wiki.back();
    else if (key === 'BrowserForward') this.#hud?.lore.wiki.forward();
    else if (key === '/' && !isTyping()) focus(findPart(this.#host, 'search'));
    else if (hits.length > 0 && key === 'Enter' && isTyping()) hits[0]?.click();
    else if (hits.length > 0 && /^Arrow(Up|Down)$/.test(key)) moveFocus(hits, key === 'ArrowUp');
    else return false;
    return true;
  };

  readonly #onInput = (event: Event): void => {
    this.#rememberScroll();
    this.#query = (event.target as HTMLInputElement).value.trim();
    if (this.#visit) this.#searched.delete(this.#visit);
    this.#host.requestUpdate();
  };

  readonly #onResult = (marker: Marker): void => {
    if (this.#visit) this.#searched.set(this.#visit, this.#query);
    this.#marker = marker;
  };

  #rememberScroll(): void {
    const [visit, body] = [this.#visit, this.#body];
    if (visit && body && this.#arrived === visit) this.#scrolled.set(visit, body.scrollTop);
  }

  hostUpdate(): void {
    this.#hud = this.#host.hud ?? this.#hud;
    const visit = this.#host.hud?.lore.wiki.current;
    if (visit === this.#visit) return;
    this.#rememberScroll();
    // The player has left the result's article before it loaded.
    if (!this.#query) this.#marker = undefined;
    for (const mark of this.#marks) mark.replaceWith(...mark.childNodes);
    this.#visit = visit;
    this.#query = (visit && this.#searched.get(visit)) ?? '';
    this.#arrived = undefined;
    const field = findPart(this.#host, 'search');
    if (field instanceof HTMLInputElement) field.value = this.#query;
    if (!visit || this.#page.failed) this.#page.clear();
  }

  hostUpdated(): void {
    const [host, visit, body] = [this.#host, this.#visit, this.#body];
    // A link elsewhere brings the panel forward. Its own back and forward buttons keep the focus.
    const keepsFocus = hasFocus(host) && !isTyping() && focused() !== this.#panel.dialog;
    if (visit && visit !== this.#entered && !host.inline && !keepsFocus) {
      this.#panel.raise();
      this.#panel.enter();
    }
    // An update can come between this view's making and its first drawing.
    if (body || !visit) this.#entered = visit;
    const place = this.#query || visit;
    if (!visit || !body || !(this.#query ? this.#results : this.#page).value || this.#arrived === place)
      return;
    this.#arrived = place;
    const remembered = this.#query ? 0 : this.#scrolled.get(visit);
    body.scrollTop = remembered ?? 0;
    if (remembered === undefined && visit.anchor) scrollToAnchor(body, visit.anchor);
    this.#marks = this.#marker?.(body) ?? [];
    this.#marker = undefined;
  }

  #drawPage(hud: Hud): unknown {
    const [host, id] = [this.#host, this.#visit?.id];
    const loading = this.#query ? this.#results : this.#page;
    const page = this.#query
      ? loading.want(
          hud,
          hud,
          async () => (await import('./results.ts')).loadResults(host, hud, this.#query, this.#onResult),
          this.#query,
        )
      : loading.want(hud, id, () => loadPage(host, hud, id));
    return page ? page() : loading.placeholder(hud);
  }

  draw(hud: Hud): TemplateResult {
    const { wiki } = hud.lore;
    const title = wiki.title(this.#visit?.id ?? '') ?? say(hud, 'contents');
    return html`<div part="header">
        ${iconButton('back', CHEVRON, say(hud, 'back'), wiki.back, wiki.canGoBack)}
        ${iconButton('forward', CHEVRON, say(hud, 'forward'), wiki.forward, wiki.canGoForward)}
        ${iconButton('contents', LIST, say(hud, 'contents'), () => wiki.open())}
        <input part="field search" type="search" aria-label=${say(hud, 'search')} placeholder=${say(hud, 'search')} @input=${this.#onInput}>
        <slot name="tools"></slot>
        ${iconButton('close', CLOSE, say(hud, 'close'), wiki.close)}
      </div>
      <div part="body" role="group" tabindex="0" aria-label=${title}>${this.#drawPage(hud)}</div>
      <slot name="footer"></slot>`;
  }
}
