import type { Visit } from '@waylore/runtime';
import { html, nothing, unsafeCSS } from 'lit';
import { findPart, HudElement } from '../hud/element.ts';
import { type Hud, refresh } from '../hud/hud.ts';
import { CHEVRON, CLOSE, iconButton } from '../hud/icons.ts';
import { lazy } from '../hud/lazy.ts';
import { Loading } from '../hud/loading.ts';
import { say } from '../hud/strings.ts';
import { descendants, focus, hasFocus, isTyping, moveFocus } from '../input/focus.ts';
import { type Press, receivePresses, SHORTCUT_PROPERTIES, tryShortcut } from '../input/presses.ts';
import { Panel } from '../overlay/panel.ts';
import type { Page } from './pages.ts';
import styles from './wiki-panel.css?inline';

const LIST = 'M9 6h11M9 12h11M9 18h11M4 6h.01M4 12h.01M4 18h.01';
/** A dock that covers more of the screen than this leaves no room beside it. */
const WIDEST_DOCK = 0.6;

const loadPages = lazy(() => import('./pages.ts'));
const loadResults = lazy(() => import('./results.ts'));

/**
 * A side dock that shows the wiki: articles, contents and search. It opens and closes with `lore.wiki`.
 *
 * @slot tools - More controls for the header.
 * @slot footer - Shown under the page.
 * @fires waylore-open - It has opened.
 * @fires waylore-close - It has closed.
 * @csspart panel - The dock.
 * @csspart header - The bar of tools.
 * @csspart tool - Each button in the bar.
 * @csspart search - The search field.
 * @csspart body - What scrolls.
 * @csspart title - The page's title.
 * @csspart cover - The article's cover.
 * @csspart tags - The article's tags.
 * @csspart untranslated - The notice on an article in another language.
 * @csspart prose - The article's body.
 * @csspart related - The related articles.
 * @csspart backlinks - The articles that link here.
 * @csspart link - A link in a list.
 * @csspart fold - A category or a range in the contents.
 * @csspart completion - How much the player has unlocked.
 * @csspart unread - The mark on a newly unlocked article.
 * @csspart result - A search result.
 * @csspart error - A failed load.
 */
export class WikiPanel extends HudElement {
  static override styles = [HudElement.styles, unsafeCSS(styles)];
  static override properties = {
    ...SHORTCUT_PROPERTIES,
    side: { reflect: true },
    inline: { type: Boolean, reflect: true },
  };

  /** The edge that it docks at. It is `end` unless set: the right, in left-to-right text. */
  declare side: 'start' | 'end' | undefined;
  /** Lays it out in the flow of the page. */
  declare inline: boolean;
  /** The keys that toggle it, as `KeyboardEvent.key` names them, with spaces between. */
  declare keys: string;
  /** The gamepad button that toggles it, in the standard mapping. */
  declare gamepadButton: number | undefined;

  readonly #panel = new Panel(this, {
    isWanted: () => this.#visit,
    entrance: () => findPart(this, 'body'),
    dismiss: () => this.hud?.lore.wiki.close(),
  });
  readonly #page = new Loading<Page>(this);
  readonly #results = new Loading<Page>(this);
  readonly #scrolled = new WeakMap<Visit, number>();
  readonly #resizes = new ResizeObserver(() => this.#reportDock());
  #visit: Visit | undefined;
  #query = '';
  /** The visit and the query that the focus and the scroll position were last set for. */
  #entered: Visit | undefined;
  #arrived: Visit | string | undefined;

  constructor() {
    super();
    receivePresses(this, { anywhere: (press) => tryShortcut(this, press), inside: this.#onPress });
  }

  /** Opens the contents, or closes the wiki. */
  toggle(): void {
    const wiki = this.hud?.lore.wiki;
    if (wiki?.current) wiki.close();
    else wiki?.open();
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#resizes.observe(this);
  }

  override disconnectedCallback(): void {
    this.#resizes.disconnect();
    this.#reportDock();
    super.disconnectedCallback();
  }

  #reportDock(): void {
    if (!this.hud) return;
    const { left, width } = this.getBoundingClientRect();
    const taken = this.inline || width > innerWidth * WIDEST_DOCK ? 0 : width;
    const isLeft = left + width / 2 < innerWidth / 2;
    this.hud.dock = { left: isLeft ? taken : 0, right: isLeft ? 0 : taken };
    refresh(this.hud);
  }

  readonly #onPress = ({ key }: Press): boolean => {
    const body = findPart(this, 'body');
    const links = (): HTMLElement[] => (body ? descendants(body).filter((link) => link.matches('a')) : []);
    if (key === 'BrowserBack') this.hud?.lore.wiki.back();
    else if (key === 'BrowserForward') this.hud?.lore.wiki.forward();
    else if (key === '/' && !isTyping()) focus(findPart(this, 'search'));
    else if (this.#query && key === 'Enter' && isTyping()) links()[0]?.click();
    else if (this.#query && /^Arrow(Up|Down)$/.test(key)) moveFocus(links(), key === 'ArrowUp');
    else return false;
    return true;
  };

  readonly #onInput = (event: Event): void => {
    this.#rememberScroll();
    this.#query = (event.target as HTMLInputElement).value.trim();
    this.requestUpdate();
  };

  #rememberScroll(): void {
    const body = findPart(this, 'body');
    if (body && this.#visit && this.#arrived === this.#visit) this.#scrolled.set(this.#visit, body.scrollTop);
  }

  protected override willUpdate(): void {
    const visit = this.hud?.lore.wiki.current;
    if (visit === this.#visit) return;
    this.#rememberScroll();
    this.#visit = visit;
    this.#query = '';
    this.#arrived = undefined;
    const field = findPart(this, 'search');
    if (field instanceof HTMLInputElement) field.value = '';
    if (!visit) this.#page.clear();
  }

  protected override updated(): void {
    const visit = this.#visit;
    const body = findPart(this, 'body');
    // A link elsewhere brings the panel forward. Its own back and forward buttons keep the focus.
    if (visit && visit !== this.#entered && !this.inline && (!hasFocus(this) || isTyping())) {
      this.#panel.raise();
      this.#panel.enter();
    }
    this.#entered = visit;
    const place = this.#query || visit;
    const page = (this.#query ? this.#results : this.#page).value;
    if (!visit || !body || !page || this.#arrived === place) return;
    this.#arrived = place;
    const remembered = this.#query ? 0 : this.#scrolled.get(visit);
    body.scrollTop = remembered ?? 0;
    if (remembered === undefined && visit.anchor) page.reveal?.(body, visit.anchor);
  }

  #drawPage(hud: Hud, { id }: Visit): unknown {
    const loading = this.#query ? this.#results : this.#page;
    const page = this.#query
      ? loading.want(hud, hud, async () => (await loadResults()).loadResults(this, hud, () => this.#query))
      : loading.want(hud, id, async () => (await loadPages()).loadPage(this, hud, id));
    return page ? page.draw() : loading.placeholder(hud);
  }

  protected draw(hud: Hud): unknown {
    const { wiki } = hud.lore;
    if (!this.#visit) return nothing;
    const title = wiki.title(this.#visit.id ?? '') ?? say(hud, 'contents');
    return html`<dialog part="panel" open tabindex="-1" aria-label=${say(hud, 'wiki')} @close=${this.#panel.onClose}>
      <div part="header">
        ${iconButton('back', CHEVRON, say(hud, 'back'), wiki.back, wiki.canGoBack)}
        ${iconButton('forward', CHEVRON, say(hud, 'forward'), wiki.forward, wiki.canGoForward)}
        ${iconButton('contents', LIST, say(hud, 'contents'), () => wiki.open())}
        <input part="field search" type="search" aria-label=${say(hud, 'search')} placeholder=${say(hud, 'search')} @input=${this.#onInput}>
        <slot name="tools"></slot>
        ${iconButton('close', CLOSE, say(hud, 'close'), wiki.close)}
      </div>
      <div part="body" role="group" tabindex="0" aria-label=${title}>${this.#drawPage(hud, this.#visit)}</div>
      <slot name="footer"></slot>
    </dialog>`;
  }
}
