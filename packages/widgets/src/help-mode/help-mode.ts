import { html, type TemplateResult, unsafeCSS } from 'lit';
import { emit, HudElement } from '../hud/element.ts';
import { say } from '../hud/frame-strings.ts';
import type { Hud } from '../hud/hud.ts';
import { use } from '../hud/lazy.ts';
import { matches } from '../input/focus.ts';
import { keepFocus } from '../input/pointer.ts';
import { type Press, receivePresses, SHORTCUT_PROPERTIES, tryShortcut } from '../input/presses.ts';
import type { Guide } from './guide.ts';
import styles from './help-mode.css?inline';
import { EXEMPT, type HelpPoint, onPresses, pickByPointer } from './picking.ts';

const VIEW_BUTTON = 8;

/**
 * A toggle after which the next click opens the article about whatever was clicked.
 *
 * @slot - Replaces the `?` on the button.
 * @fires waylore-toggle - `active` has changed.
 * @csspart button - The toggle.
 * @csspart hint - What it says while active.
 * @csspart marker - The ring on a canvas, where the keyboard or a gamepad is.
 * @csspart panel - The toggle and the hint.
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

  /** Defined while it is on. */
  #session: AbortController | undefined;
  #guide: Guide | undefined;
  #connection: AbortController | undefined;
  /** The latest press of the pointer, and the control that it was on. */
  #pressed: readonly [Event?, EventTarget?] = [];
  /** The game's own control that turned it on, and so turns it off. */
  #opener: EventTarget | undefined;

  constructor() {
    super();
    this.keys = 'F1 ?';
    this.gamepadButton = VIEW_BUTTON;
    receivePresses(this, {
      anywhere: (press) => tryShortcut(this, press) || this.#onPress(press),
      takesAll: () => !!this.#session,
    });
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#connection = new AbortController();
    const note = (event: Event): void => {
      const path = event.composedPath();
      this.#pressed = [event, path.find((node) => matches(node, 'button, a, [role=button]')) ?? path[0]];
    };
    onPresses(this.#connection.signal, note, true);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#connection?.abort();
  }

  /** Turns help mode on or off. */
  toggle(): void {
    this.active = !this.active;
    this.#noteOpener();
  }

  /** @internal Whether presses on what is at the start of a path work as usual. */
  readonly isExempt = (path: readonly EventTarget[]): boolean =>
    path.some((node) => node === this || matches(node, `${EXEMPT}, save-notice`));

  /** @internal Ends help mode with the article about what is at the start of a path. */
  readonly pick = (path: readonly EventTarget[], point?: HelpPoint): void => {
    const { hud } = this;
    const isCancelled = path.some((node) => node === this.#opener);
    this.active = false;
    this.#stop();
    if (hud && !isCancelled) use('guide', ({ explain }) => explain(this, hud, path, point));
  };

  /** A press that is still being dispatched is the cause. A canvas holds more than the button that is drawn on it. */
  #noteOpener(): void {
    const [event, control] = this.#pressed;
    if (event?.eventPhase && !matches(control, 'canvas')) this.#opener = control;
  }

  #onPress(press: Press): boolean {
    const isOurs = !!this.#session && /^(Escape|Tab|Arrow.+|Enter| )$/.test(press.key);
    if (isOurs && press.key === 'Escape') this.active = false;
    else if (isOurs) use('guide', () => this.#guide?.press(press));
    return isOurs;
  }

  /** The game is shut out at once, though the rest of the code may still have to load. */
  #start(hud: Hud): void {
    document.exitPointerLock?.();
    this.#noteOpener();
    this.#session = new AbortController();
    const { signal } = this.#session;
    signal.onabort = hud.lore.captureInput();
    pickByPointer(signal, this.isExempt, this.pick);
    use('guide', ({ Guide }) => {
      if (!signal.aborted) this.#guide = new Guide(this, hud, signal);
    });
    emit(this, 'waylore-toggle');
  }

  #stop(): void {
    if (!this.#session) return;
    this.#session.abort();
    this.#session = this.#guide = this.#opener = undefined;
    emit(this, 'waylore-toggle');
  }

  protected override willUpdate(): void {
    if (!this.active || !this.hud) this.#stop();
    else if (!this.#session) this.#start(this.hud);
  }

  protected draw(hud: Hud): TemplateResult {
    const label = say(hud, 'help');
    return html`<button part="panel button" ?hidden=${this.noButton} aria-label=${label} title=${label} aria-pressed=${!!this.active} @mousedown=${keepFocus} @click=${this.toggle}><slot>?</slot></button><div role="status">${this.#guide?.draw()}</div>`;
  }
}
