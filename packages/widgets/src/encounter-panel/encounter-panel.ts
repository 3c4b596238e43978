import { html, nothing, unsafeCSS } from 'lit';
import { HudElement } from '../hud/element.ts';
import { say } from '../hud/frame-strings.ts';
import type { Hud } from '../hud/hud.ts';
import { CLOSE, iconButton } from '../hud/icons.ts';
import { loaded, use } from '../hud/lazy.ts';
import { focused, matches } from '../input/focus.ts';
import { Panel } from '../overlay/panel.ts';
import conversation from './conversation.css?inline';
import frame from './encounter-panel.css?inline';
import choices from './scene.css?inline';
import { Scene } from './scene.ts';

/**
 * A modal that plays the active encounter: its text, or a script's lines one after another, and its choices.
 *
 * @slot portrait - Shown before the title, or in place of the speaker's portrait.
 * @slot view - The game's own view, with `custom`.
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
 * @csspart stage - The portrait and the lines, side by side.
 * @csspart portrait - The speaker's portrait. It has `data-silent` during narration.
 * @csspart line - One line of a script.
 * @csspart speech - A line that a speaker says.
 * @csspart narration - A line that nobody says.
 * @csspart reply - A line that is the player's choice.
 * @csspart present - The newest line.
 * @csspart earlier - Each line before it.
 * @csspart speaker - A speaker's name and mood.
 * @csspart name - The name.
 * @csspart mood - The mood.
 * @csspart continue - The button that goes on to the next line.
 * @csspart skip - The button that shows all the node's lines.
 * @csspart notes - A choice's consequence and reason.
 * @csspart exact - A consequence that is exact.
 * @csspart hinted - A consequence that is only hinted at.
 * @csspart untranslated - The notice on words in another language.
 * @csspart dismiss - The cross on a failed command.
 * @csspart tool - Each button that is only an icon.
 * @csspart icon - Each icon.
 * @csspart loading - What shows while something loads.
 */
export class EncounterPanel extends HudElement {
  static override styles = [HudElement.styles, unsafeCSS(frame + choices + conversation)];
  static override properties = {
    inline: { type: Boolean, reflect: true },
    noStandIns: { type: Boolean, attribute: 'no-stand-ins' },
    placement: { reflect: true },
    typewriter: { type: Number },
    custom: { type: Boolean, reflect: true },
  };

  /** Lays it out in the flow of the page, where it is not modal. */
  declare inline: boolean;
  /** Stops it adding `<notice-toasts>` and `<ui-spotlight>` to a page that has none. */
  declare noStandIns: boolean;
  /** Where it floats. It is `center` unless set. */
  declare placement: 'center' | 'bottom' | undefined;
  /** Types a script's lines out, at this many letters a second. With no value, or 0, that is 45. */
  declare typewriter: number | undefined;
  /** Shows the game's own view, in the slot `view`, and only handles the input. */
  declare custom: boolean;

  readonly #panel = new Panel(this, {
    modal: true,
    isWanted: () => this.hud?.lore.encounters.active ?? this.hud?.lore.encounters.failure,
    entrance:
      '[part=choice][aria-disabled=false], [part=continue], [part=finish], [slot=view] button:enabled:not([aria-disabled=true])',
    dismiss: () => this.hud?.lore.encounters.close(),
  });
  readonly #scene = new Scene(this, this.#panel);

  constructor() {
    super();
    // A game's own view takes the focus away with each button that it replaces.
    const refocus = (): unknown =>
      this.#panel.dialog && matches(focused(), 'body, dialog') && this.#panel.enter();
    new MutationObserver(refocus).observe(this, { childList: true, subtree: true });
  }

  protected override updated(): void {
    const lore = this.hud?.lore;
    this.toggleAttribute('active', !!lore?.encounters.active);
    if (loaded.standIns ?? lore?.notices.current[0] ?? lore?.highlights.active[0]) {
      use('standIns', (part) => part.supplyStandIns(this));
    }
  }

  protected draw(hud: Hud): unknown {
    const { wiki, encounters } = hud.lore;
    const { active, failure } = encounters;
    const alert = (part: string): unknown =>
      failure &&
      html`<div part=${part} role="alert">${say(hud, failure.kind)}${iconButton('dismiss', CLOSE, say(hud, 'dismiss'), encounters.clearFailure)}</div>`;
    if (!active) return alert('panel error');
    const scene = this.#scene;
    const title = wiki.title(active.contentId);
    const { isSpoken } = scene;
    let content = html`<slot name="view"></slot>${alert('error')}`;
    if (!this.custom) {
      const { banner, portrait, text, buttons } = scene.draw(hud, active);
      const hasCross = active.dismissible && (isSpoken || active.choices.length > 0 || !buttons);
      content = html`${banner}
        <div part="stage"><div part="header">
          <slot name="portrait">${portrait}</slot>
          <h1 part="title" dir="auto">${title}</h1>
          ${hasCross ? iconButton('close', CLOSE, say(hud, 'close'), encounters.close) : nothing}
        </div>
        <div part="body" id="waylore:text" tabindex="0" role=${isSpoken ? 'log' : nothing} aria-live="polite" @click=${scene.onTextClick}>${text}</div></div>
        ${alert('error')} ${buttons}
        <slot name="footer"></slot>`;
    }
    return html`<dialog part="panel" open tabindex="-1" ?data-conversation=${isSpoken} aria-modal=${!this.inline} aria-label=${title ?? nothing} aria-describedby=${this.custom ? nothing : 'waylore:text'} @click=${{ handleEvent: scene.guardClick, capture: true }} @close=${this.#panel.onClose}>${content}</dialog>`;
  }
}
