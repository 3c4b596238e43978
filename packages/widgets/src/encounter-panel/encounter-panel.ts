import type { ActiveEncounter, ChoiceView } from '@waylore/runtime';
import { html, nothing, type TemplateResult, unsafeCSS } from 'lit';
import { findPart, HudElement } from '../hud/element.ts';
import type { Hud } from '../hud/hud.ts';
import { CLOSE, iconButton } from '../hud/icons.ts';
import { loadReader } from '../hud/lazy.ts';
import { Loading } from '../hud/loading.ts';
import { say } from '../hud/strings.ts';
import { descendants, focused, hasFocus, isTyping, moveFocus } from '../input/focus.ts';
import { DOUBLE_CLICK_MILLISECONDS, dropSecondClick } from '../input/pointer.ts';
import { type Press, receivePresses } from '../input/presses.ts';
import { Panel } from '../overlay/panel.ts';
import styles from './encounter-panel.css?inline';
import { StandIns } from './stand-ins.ts';

const NUMBER_KEYS = 9;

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
    isWanted: () => this.#active ?? this.hud?.lore.encounters.failure,
    entrance: () => this.#buttons().find(({ ariaDisabled }) => ariaDisabled !== 'true'),
    dismiss: () => this.hud?.lore.encounters.close(),
  });
  readonly #text = new Loading<() => unknown>(this);
  /** The node whose text is on screen, and since when. */
  #shown: { readonly place: string; readonly time: number } | undefined;

  constructor() {
    super();
    new StandIns(this);
    receivePresses(this, { inside: this.#onPress });
  }

  get #active(): ActiveEncounter | undefined {
    return this.hud?.lore.encounters.active;
  }

  get #place(): string {
    return `${this.#active?.id}\n${this.#active?.node}\n${this.#active?.contentId}`;
  }

  #buttons(): HTMLElement[] {
    const choices = findPart(this, 'choices');
    return choices ? descendants(choices) : [];
  }

  readonly #onPress = ({ key, code = '' }: Press): boolean => {
    // By position too, for layouts whose top row types something else unless shifted.
    const number = Number(/^Digit(\d)$/.exec(code)?.[1] ?? key);
    const buttons = this.#buttons();
    if (number > 0 && !isTyping()) this.#choose(this.#active?.choices[number - 1]);
    else if (code && /^Arrow(Up|Down)$/.test(key) && buttons.length > 0 && this.#arrowsChoose(buttons)) {
      moveFocus(buttons, key === 'ArrowUp');
    } else if (/^(Page(Up|Down)|Arrow(Up|Down))$/.test(key) && code && buttons.some(hasFocus))
      this.#scroll(key);
    else return false;
    return true;
  };

  /** With one button or none there is nothing to move between, and the arrows scroll the text. */
  #arrowsChoose(buttons: readonly HTMLElement[]): boolean {
    return (this.#active?.choices.length ?? 0) > 1 && buttons.includes(focused() as HTMLElement);
  }

  #scroll(key: string): void {
    const body = findPart(this, 'body');
    const share = (key.startsWith('Page') ? 0.85 : 0.15) * (key.endsWith('Up') ? -1 : 1);
    body?.scrollBy(0, body.clientHeight * share);
  }

  #choose(choice: ChoiceView | undefined): void {
    if (choice && this.#shown?.place === this.#place) this.hud?.lore.encounters.choose(choice.id);
  }

  /** Ignores the second half of a double click whose first half brought this node. */
  #onClick(action: () => unknown): (event: MouseEvent) => void {
    return (event) => {
      if (event.detail > 1 && event.timeStamp - (this.#shown?.time ?? 0) < DOUBLE_CLICK_MILLISECONDS) return;
      action();
      if (!this.#active && !this.inline) dropSecondClick(event);
    };
  }

  protected override updated(): void {
    this.toggleAttribute('active', !!this.#active);
    if (!this.#active) this.#text.clear();
    if (!this.#text.settled) this.#shown = undefined;
    else if (this.#shown?.place !== this.#place) {
      this.#shown = { place: this.#place, time: performance.now() };
      findPart(this, 'body')?.scrollTo(0, 0);
      if (!this.inline || hasFocus(this)) this.#panel.enter();
    }
  }

  #drawChoice(choice: ChoiceView, index: number): TemplateResult {
    const { id, label, enabled, consequence, exact, reason } = choice;
    const key = index < NUMBER_KEYS ? index + 1 : nothing;
    return html`<button part="choice" data-choice=${id} aria-label=${label} aria-describedby="note:${index}" aria-keyshortcuts=${key} aria-disabled=${!enabled} @click=${this.#onClick(() => this.#choose(choice))}>
      <kbd part="key">${key}</kbd><span>${label}<small part="notes" id="note:${index}">
        ${consequence && html`<span part="consequence ${exact ? 'exact' : 'hinted'}">${consequence}</span>`}
        ${reason && html`<span part="reason">${reason}</span>`}
      </small></span>
    </button>`;
  }

  #drawFailure(hud: Hud, part: string): unknown {
    const { failure, clearFailure } = hud.lore.encounters;
    return (
      failure &&
      html`<div part=${part} role="alert">${say(hud, failure.kind)}${iconButton('dismiss', CLOSE, say(hud, 'dismiss'), clearFailure)}</div>`
    );
  }

  protected draw(hud: Hud): unknown {
    const { wiki, encounters } = hud.lore;
    if (!encounters.active) return this.#drawFailure(hud, 'panel error');
    const { contentId, choices, dismissible } = encounters.active;
    const text = this.#text.want(hud, this.#place, async () => {
      const [{ drawCover, drawBody }, article] = await Promise.all([loadReader(), wiki.load(contentId)]);
      return () => [drawCover(article), drawBody(this, hud, article)];
    });
    const title = wiki.title(contentId);
    const close = this.#onClick(encounters.close);
    const buttons =
      choices.length > 0
        ? choices.map((choice, index) => this.#drawChoice(choice, index))
        : html`<button part="finish" @click=${close}>${say(hud, 'close')}</button>`;
    const hasCross = dismissible && (choices.length > 0 || !this.#text.settled);
    return html`<dialog part="panel" open tabindex="-1" aria-modal=${!this.inline} aria-label=${title ?? nothing} aria-describedby="waylore:text" @close=${this.#panel.onClose}>
      <div part="header">
        <slot name="portrait"></slot>
        <h1 part="title" dir="auto">${title}</h1>
        ${hasCross ? iconButton('close', CLOSE, say(hud, 'close'), close) : nothing}
      </div>
      <div part="body" id="waylore:text" tabindex="0" aria-live="polite">${text ? text() : this.#text.placeholder(hud)}</div>
      ${this.#drawFailure(hud, 'error')}
      ${this.#text.settled ? html`<div part="choices">${buttons}</div>` : nothing}
      <slot name="footer"></slot>
    </dialog>`;
  }
}
