import { html, nothing, unsafeCSS } from 'lit';
import { HudElement } from '../hud/element.ts';
import { say } from '../hud/frame-strings.ts';
import type { Hud } from '../hud/hud.ts';
import { CLOSE, iconButton } from '../hud/icons.ts';
import { loadScene } from '../hud/lazy.ts';
import { Loading } from '../hud/loading.ts';
import { receivePresses } from '../input/presses.ts';
import { Panel } from '../overlay/panel.ts';
import styles from './encounter-panel.css?inline';
import type { Scene } from './scene.ts';
import { StandIns } from './stand-ins.ts';

/**
 * A centred modal that plays the active encounter: its text, and its choices with their consequences.
 *
 * @slot portrait - Shown before the title.
 * @slot footer - Shown under the choices.
 * @fires waylore-open - It has opened.
 * @fires waylore-close - It has closed, and no encounter follows.
 * @csspart panel - The card.
 * @csspart header - The title's row.
 * @csspart title - The article's title.
 * @csspart close - The cross.
 * @csspart body - What scrolls.
 * @csspart cover - The article's cover.
 * @csspart prose - The article's body.
 * @csspart choices - The list of choices.
 * @csspart choice - One choice.
 * @csspart key - A choice's number.
 * @csspart consequence - What a choice will do.
 * @csspart reason - Why a choice is disabled.
 * @csspart finish - The button of an encounter that has no choices.
 * @csspart error - A failed load or command.
 */
export class EncounterPanel extends HudElement {
  static override styles = [HudElement.styles, unsafeCSS(styles)];
  static override properties = {
    inline: { type: Boolean, reflect: true },
    noStandIns: { type: Boolean, attribute: 'no-stand-ins' },
  };

  /** Lays it out in the flow of the page, where it is not modal. */
  declare inline: boolean;
  /** Stops it adding `<notice-toasts>` and `<ui-spotlight>` to a page that has none. */
  declare noStandIns: boolean;

  readonly #panel = new Panel(this, {
    modal: true,
    isWanted: () => this.hud?.lore.encounters.active ?? this.hud?.lore.encounters.failure,
    entrance: '[part=choice][aria-disabled=false], [part=finish]',
    dismiss: () => this.hud?.lore.encounters.close(),
  });
  readonly #code = new Loading<{ Scene: typeof Scene }>(this);
  #scene: Scene | undefined;

  constructor() {
    super();
    new StandIns(this);
    receivePresses(this, {});
  }

  protected override updated(): void {
    this.toggleAttribute('active', !!this.hud?.lore.encounters.active);
  }

  /** The frame never waits for the scene's code, so that it takes the player's input from the first moment. */
  protected draw(hud: Hud): unknown {
    const { wiki, encounters } = hud.lore;
    const { active, failure } = encounters;
    const alert = (part: string): unknown =>
      failure &&
      html`<div part=${part} role="alert">${say(hud, failure.kind)}${iconButton('dismiss', CLOSE, say(hud, 'dismiss'), encounters.clearFailure)}</div>`;
    if (!active) {
      if (this.#code.failed) this.#code.clear();
      return alert('panel error');
    }
    const code = this.#code.want(hud, this, loadScene);
    this.#scene ??= code && new code.Scene(this, this.#panel);
    const { banner, text = this.#code.placeholder(hud), buttons } = this.#scene?.draw(hud, active) ?? {};
    const title = wiki.title(active.contentId);
    const hasCross = active.dismissible && (active.choices.length > 0 || !buttons);
    return html`<dialog part="panel" open tabindex="-1" aria-modal=${!this.inline} aria-label=${title ?? nothing} aria-describedby="waylore:text" @close=${this.#panel.onClose}>
      ${banner}
      <div part="header">
        <slot name="portrait"></slot>
        <h1 part="title" dir="auto">${title}</h1>
        ${hasCross ? iconButton('close', CLOSE, say(hud, 'close'), this.#scene?.close ?? encounters.close) : nothing}
      </div>
      <div part="body" id="waylore:text" tabindex="0" aria-live="polite">${text}</div>
      ${alert('error')} ${buttons}
      <slot name="footer"></slot>
    </dialog>`;
  }
}
