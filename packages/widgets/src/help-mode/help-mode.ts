import type { Release } from '@waylore/runtime';
import { html, nothing, type TemplateResult, unsafeCSS } from 'lit';
import { emit, findPart, HudElement } from '../hud/element.ts';
import { say } from '../hud/frame-strings.ts';
import type { Hud } from '../hud/hud.ts';
import { focused, lineage } from '../input/focus.ts';
import { keepFocus } from '../input/pointer.ts';
import {
  awaitGamepad,
  type Press,
  receivePresses,
  SHORTCUT_PROPERTIES,
  tryShortcut,
} from '../input/presses.ts';
import styles from './help-mode.css?inline';
import { Picking, wikiIdOf } from './picking.ts';

const VIEW_BUTTON = 8;

/** Where the player clicked, in client coordinates, and on what. */
export interface HelpPoint {
  readonly x: number;
  readonly y: number;
  readonly target: Element;
}

/**
 * A toggle after which the next click opens the article about whatever was clicked.
 *
 * @slot - Replaces the `?` on the button.
 * @fires waylore-toggle - `active` has changed.
 * @csspart button - The toggle.
 * @csspart hint - What it says while active.
 */
export class HelpMode extends HudElement {
  static override styles = [HudElement.styles, unsafeCSS(styles)];
  static override properties = {
    ...SHORTCUT_PROPERTIES,
    active: { type: Boolean, reflect: true },
    inline: { type: Boolean, reflect: true },
    noButton: { type: Boolean, attribute: 'no-button' },
    context: {},
    fallback: {},
    resolver: { attribute: false },
  };

  /** Whether the next click asks for help. */
  declare active: boolean;
  /** Lays the button out in the flow of the page. */
  declare inline: boolean;
  /** Leaves the button out, for a game that has its own. */
  declare noButton: boolean;
  /** The keys that toggle it, as `KeyboardEvent.key` names them, with spaces between. They are `F1 ?` unless set. */
  declare keys: string;
  /** The gamepad button that toggles it, in the standard mapping. It is 8, View or Select, unless set. */
  declare gamepadButton: number | undefined;
  /** Names the article for a point that has no `data-wiki-id`, such as one on the game's canvas. */
  declare resolver: ((point: HelpPoint) => string | null | undefined) | undefined;
  /** The article for what the player is doing, or a function that names it. */
  declare context: string | (() => string | undefined) | undefined;
  /** The general article. It is the wiki's front page unless set. */
  declare fallback: string | undefined;

  #picking: Picking | undefined;
  #releases: Release[] = [];

  constructor() {
    super();
    this.keys = 'F1 ?';
    this.gamepadButton = VIEW_BUTTON;
    receivePresses(this, { anywhere: (press) => tryShortcut(this, press) || this.#onPress(press) });
  }

  /** Turns help mode on or off. */
  toggle(): void {
    this.active = !this.active;
  }

  #onPress({ key, shiftKey, button }: Press): boolean {
    const picking = this.#picking;
    if (!picking) return false;
    if (key === 'Escape') this.active = false;
    else if (key === 'Enter' || key === ' ') this.#explain(picking.current ?? focused());
    else if (/^(Tab|Arrow.+)$/.test(key)) picking.step(!!shiftKey || /Up|Left/.test(key));
    else return button !== undefined;
    this.requestUpdate();
    return true;
  }

  /** The most particular first. A locked or unknown article is passed over. */
  *#candidates(
    { lore }: Hud,
    target: Element | null,
    event?: MouseEvent,
  ): Generator<string | null | undefined> {
    yield* (event?.composedPath() ?? lineage(target)).map(wikiIdOf);
    if (target && event) yield this.resolver?.({ x: event.clientX, y: event.clientY, target });
    yield typeof this.context === 'function' ? this.context() : this.context;
    yield* [lore.tutorial.step?.contentId, this.fallback, lore.wiki.home];
  }

  #explain(target: Element | null, event?: MouseEvent): void {
    const { hud } = this;
    this.active = false;
    this.#stop();
    if (!hud) return;
    for (const ref of this.#candidates(hud, target, event)) {
      if (ref && hud.lore.wiki.has(ref) && hud.lore.wiki.open(ref)) return;
    }
    hud.lore.wiki.open();
  }

  #start({ root, lore }: Hud): void {
    document.exitPointerLock?.();
    this.#picking = new Picking({
      root,
      exempt: this,
      pick: (target, event) => this.#explain(target, event),
    });
    this.#releases = [lore.captureInput(), awaitGamepad(this)];
    emit(this, 'waylore-toggle');
  }

  #stop(): void {
    if (!this.#picking) return;
    this.#picking.end();
    this.#picking = undefined;
    for (const release of this.#releases) release();
    emit(this, 'waylore-toggle');
  }

  protected override willUpdate(): void {
    if (!this.active || !this.hud) this.#stop();
    else if (!this.#picking) this.#start(this.hud);
  }

  protected override updated(): void {
    findPart(this, 'hint')?.togglePopover(true);
  }

  protected draw(hud: Hud): TemplateResult {
    const label = say(hud, 'help');
    const title = hud.lore.wiki.title(wikiIdOf(this.#picking?.current) ?? '');
    return html`<button part="panel button" ?hidden=${this.noButton} aria-label=${label} title=${label} aria-pressed=${!!this.active} @mousedown=${keepFocus} @click=${this.toggle}><slot>?</slot></button>
      <div role="status">${this.active ? html`<p part="panel hint" popover="manual">${say(hud, 'helpHint')} <b>${title}</b></p>` : nothing}</div>`;
  }
}
