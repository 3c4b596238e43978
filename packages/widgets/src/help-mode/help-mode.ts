import type { Release } from '@waylore/runtime';
import { html, nothing, type TemplateResult, unsafeCSS } from 'lit';
import { emit, findPart, HudElement } from '../hud/element.ts';
import { say } from '../hud/frame-strings.ts';
import type { Hud } from '../hud/hud.ts';
import { lazy } from '../hud/lazy.ts';
import { focused, lineage, matches } from '../input/focus.ts';
import { keepFocus, PRESS_EVENTS } from '../input/pointer.ts';
import {
  awaitGamepad,
  type Press,
  receivePresses,
  SHORTCUT_PROPERTIES,
  tryShortcut,
} from '../input/presses.ts';
import styles from './help-mode.css?inline';
import { EXEMPT, type HelpPoint, Picking, wikiIdOf } from './picking.ts';
import type { Stop } from './stops.ts';

const VIEW_BUTTON = 8;
const LISTENING = { capture: true, passive: true };

const loadStops = lazy(() => import('./stops.ts'));

/**
 * A toggle after which the next click opens the article about whatever was clicked.
 *
 * @slot - Replaces the `?` on the button.
 * @fires waylore-toggle - `active` has changed.
 * @csspart button - The toggle.
 * @csspart hint - What it says while active.
 * @csspart marker - The ring on a canvas, where the keyboard or a gamepad is.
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
  /** The latest press of the pointer, and the control that it was on. */
  #pressed: { readonly event: Event; readonly control: EventTarget | undefined } | undefined;
  /** The game's own control that turned it on, and so turns it off. */
  #opener: EventTarget | undefined;

  constructor() {
    super();
    this.keys = 'F1 ?';
    this.gamepadButton = VIEW_BUTTON;
    receivePresses(this, {
      anywhere: (press) => tryShortcut(this, press) || this.#onPress(press),
      takesAll: () => !!this.#picking,
    });
    this.addController({
      hostConnected: () => {
        for (const type of PRESS_EVENTS) addEventListener(type, this.#notePress, LISTENING);
      },
      hostDisconnected: () => {
        for (const type of PRESS_EVENTS) removeEventListener(type, this.#notePress, LISTENING);
      },
    });
  }

  /** Turns help mode on or off. */
  toggle(): void {
    this.active = !this.active;
    this.#noteOpener();
  }

  readonly #notePress = (event: Event): void => {
    const path = event.composedPath();
    this.#pressed = {
      event,
      control: path.find((node) => matches(node, 'button, a, [role=button]')) ?? path[0],
    };
  };

  /** A press that is still being dispatched is the cause. A canvas holds more than the button that is drawn on it. */
  #noteOpener(): void {
    const { event, control } = this.#pressed ?? {};
    if (event?.eventPhase && !matches(control, 'canvas')) this.#opener = control;
  }

  #onPress({ key, shiftKey }: Press): boolean {
    const picking = this.#picking;
    if (!picking) return false;
    const moves = /^(Tab|Arrow.+)$/.test(key);
    if (key === 'Escape') this.active = false;
    else if (moves || key === 'Enter' || key === ' ') {
      // Both wait for the same code, so that they keep their order.
      loadStops().then(({ findStops }) => {
        const { hud } = this;
        if (picking !== this.#picking || !hud) return;
        const find = (): Stop[] => findStops(hud.root, (point) => this.#readable(this.resolver?.(point)));
        if (moves) picking.step(!!shiftKey || /Up|Left/.test(key), find);
        else this.#confirm(picking.current ?? { target: focused() ?? document.body });
        this.requestUpdate();
      }, console.warn);
    } else return false;
    return true;
  }

  readonly #isExempt = (path: readonly EventTarget[]): boolean =>
    path.some((node) => node === this || matches(node, EXEMPT));

  #readable(ref: string | null | undefined): string | undefined {
    return ref && this.hud?.lore.wiki.has(ref) ? ref : undefined;
  }

  #confirm({ target, drawn }: Stop): void {
    const path = lineage(target);
    const { x, y, width, height } = target.getBoundingClientRect();
    if (this.#isExempt(path)) target.click();
    else
      this.#explain(
        path,
        target === document.body ? undefined : { x: x + width / 2, y: y + height / 2, target },
        drawn?.id,
      );
  }

  /** The most particular first. */
  *#candidates(
    { lore }: Hud,
    path: readonly EventTarget[],
    point?: HelpPoint,
  ): Generator<string | null | undefined> {
    yield* path.map(wikiIdOf);
    if (point) yield this.resolver?.(point);
    yield typeof this.context === 'function' ? this.context() : this.context;
    yield* [lore.tutorial.step?.contentId, this.fallback, lore.wiki.home];
  }

  /** A locked or unknown article is passed over. */
  #explain(path: readonly EventTarget[], point?: HelpPoint, known?: string): void {
    const { hud } = this;
    const isCancelled = path.some((node) => node === this.#opener);
    this.active = false;
    this.#stop();
    if (!hud || isCancelled) return;
    for (const ref of known ? [known] : this.#candidates(hud, path, point)) {
      if (ref && hud.lore.wiki.has(ref) && hud.lore.wiki.open(ref)) return;
    }
    hud.lore.wiki.open();
  }

  #start({ lore }: Hud): void {
    document.exitPointerLock?.();
    this.#noteOpener();
    this.#picking = new Picking({
      isExempt: this.#isExempt,
      pick: (path, point) => this.#explain(path, point),
    });
    // Ready before the first key needs it.
    loadStops().catch(console.warn);
    this.#releases = [lore.captureInput(), awaitGamepad(this)];
    emit(this, 'waylore-toggle');
  }

  #stop(): void {
    if (!this.#picking) return;
    this.#picking.end();
    this.#picking = this.#opener = undefined;
    for (const release of this.#releases) release();
    emit(this, 'waylore-toggle');
  }

  protected override willUpdate(): void {
    if (!this.active || !this.hud) this.#stop();
    else if (!this.#picking) this.#start(this.hud);
  }

  protected override updated(): void {
    for (const part of ['marker', 'hint']) findPart(this, part)?.togglePopover(true);
  }

  protected draw(hud: Hud): TemplateResult {
    const label = say(hud, 'help');
    const { target, drawn } = this.#picking?.current ?? {};
    const title =
      hud.lore.wiki.title(drawn?.id ?? wikiIdOf(target) ?? '') ?? target?.ariaLabel ?? target?.textContent;
    const marker =
      drawn &&
      html`<div part="marker" popover="manual" .style=${`left:${drawn.x}px;top:${drawn.y}px`}></div>`;
    return html`<button part="panel button" ?hidden=${this.noButton} aria-label=${label} title=${label} aria-pressed=${!!this.active} @mousedown=${keepFocus} @click=${this.toggle}><slot>?</slot></button>
      <div role="status">${this.active ? html`<p part="panel hint" popover="manual">${say(hud, 'helpHint')} <b>${title}</b></p>` : nothing}</div>${marker}`;
  }
}
