import type { ActiveEncounter, ChoiceView, Conversation } from '@waylore/runtime';
import { html, nothing, type ReactiveController, type TemplateResult } from 'lit';
import { findPart } from '../hud/element.ts';
import { say } from '../hud/frame-strings.ts';
import type { Hud } from '../hud/hud.ts';
import { load, loaded } from '../hud/lazy.ts';
import { drawPlaceholder } from '../hud/placeholder.ts';
import { dropSecondClick } from '../input/double-click.ts';
import { descendants, focused, hasFocus, isTyping, matches, moveFocus } from '../input/focus.ts';
import { DOUBLE_CLICK_MILLISECONDS, swallow } from '../input/pointer.ts';
import { MASH_MILLISECONDS, type Press, receivePresses } from '../input/presses.ts';
import type { Panel } from '../overlay/panel.ts';
import type { EncounterPanel } from './encounter-panel.ts';
import { Transcript } from './transcript.ts';

const NUMBER_KEYS = 9;
/** How far each key scrolls the text, as a share of its height, while the focus is on a button. */
const SCROLLS: Readonly<Record<string, number>> = {
  PageUp: -0.85,
  PageDown: 0.85,
  ArrowUp: -0.15,
  ArrowDown: 0.15,
};
/** A choice, in the panel or in a game's own view. */
const CHOICE = '[part=choice], [slot=view] button';

/** What the panel's frame holds. */
export interface SceneParts {
  readonly banner?: unknown;
  readonly portrait?: unknown;
  readonly text: unknown;
  readonly buttons?: unknown;
}

/** The active node's text and buttons. No choice can be made until all the text has shown, or failed to. */
export class Scene implements ReactiveController {
  readonly #host: EncounterPanel;
  readonly #panel: Panel;
  readonly #transcript: Transcript;
  /** The turn that the buttons were last drawn for, negative while they only go on. Undefined if there are none. */
  #drawn: number | undefined;
  #shown: number | undefined;
  #shownAt = 0;
  /** When the player last pressed to go on. */
  #wentOnAt = -Infinity;
  /** Shows the rest of the line that is being typed out. */
  #finishTyping: (() => void) | undefined;

  constructor(host: EncounterPanel, panel: Panel) {
    this.#host = host;
    this.#panel = panel;
    this.#transcript = new Transcript(host);
    host.addController(this);
    receivePresses(host, { inside: this.#onPress });
  }

  get #active(): ActiveEncounter | undefined {
    return this.#host.hud?.lore.encounters.active;
  }

  get #conversation(): Conversation | undefined {
    return this.#host.hud?.lore.encounters.conversation;
  }

  /** Whether it is a script's node, drawn line by line. */
  get isSpoken(): boolean {
    return this.#transcript.isSpoken;
  }

  /** Whether the player has more of this node to read. */
  get #isSpeaking(): boolean {
    return this.#transcript.hasMore || !!this.#finishTyping;
  }

  hostUpdate(): void {
    const conversation = this.#conversation;
    const { custom } = this.#host;
    this.#transcript.follow(
      conversation,
      !custom && !!conversation?.script && this.#active?.mode === 'dialog',
    );
    this.#drawn = custom ? conversation?.turn : undefined;
    if (typeof this.#host.typewriter === 'number' && !loaded.typing) load('typing').catch(console.warn);
  }

  hostUpdated(): void {
    const host = this.#host;
    const line = this.#transcript.settle();
    if (line && this.#conversation?.lines[0]) this.#type(line);
    if (this.#shown === this.#drawn) return;
    this.#shown = this.#drawn;
    this.#shownAt = performance.now();
    if (this.#shown && (!host.inline || hasFocus(host))) this.#panel.enter();
  }

  #type(line: HTMLElement): void {
    const host = this.#host;
    this.#finishTyping?.();
    if (typeof host.typewriter !== 'number') return;
    this.#finishTyping = loaded.typing?.typeOut(line, host.typewriter, () => {
      this.#finishTyping = undefined;
      host.requestUpdate();
    });
    // Drawn again before it is painted, with the choices held back.
    host.requestUpdate();
  }

  /** The one choice of a node that only leads on. */
  get #wayOn(): ChoiceView | undefined {
    const [first, second] = this.#active?.choices ?? [];
    return !second && first?.kind === 'continue' && first.enabled && !first.consequence ? first : undefined;
  }

  readonly #goOn = (): void => {
    this.#wentOnAt = performance.now();
    if (this.#finishTyping) this.#finishTyping();
    else if (this.#transcript.hasMore) this.#transcript.reveal(1);
    else this.#choose(this.#wayOn);
  };

  readonly #skip = (): void => {
    this.#wentOnAt = performance.now();
    this.#transcript.reveal(Infinity);
    this.#host.updateComplete.then(() => this.#finishTyping?.());
  };

  /** A tap on the words goes on too, unless it is on a control. */
  readonly onTextClick = ({ target }: Event): void => {
    const isIdle = !(target as Element).closest('a, button, summary, label');
    if (this.isSpoken && isIdle) this.#goOn();
  };

  readonly #onPress = ({ key, code = '', button }: Press): boolean => {
    const host = this.#host;
    if (isTyping()) return false;
    const choices = descendants(host).filter((element) => element.matches(CHOICE));
    // By position too, for layouts whose top row types something else unless shifted.
    const number = Number(/^Digit(\d)$/.exec(code)?.[1] ?? key);
    const share = SCROLLS[key];
    const list = findPart(host, 'choices');
    const body = findPart(host, 'body');
    if (number > 0) choices[number - 1]?.click();
    else if (key === 'End' && this.#isSpeaking) this.#skip();
    else if (/^(Enter| )$/.test(key)) return this.#confirm();
    else if (!share || button !== undefined || (list ? !hasFocus(list) : !host.custom)) return false;
    else if (choices.length > 1 && key.startsWith('Arrow')) moveFocus(choices, share < 0);
    else if (body) body.scrollBy(0, body.clientHeight * share);
    else return false;
    return true;
  };

  /** A player who hurries through the lines does not make the choice that follows them. */
  #confirm(): boolean {
    const control = focused();
    const isHurried =
      matches(control, '[part=choice]') && performance.now() - this.#wentOnAt < MASH_MILLISECONDS;
    const isOnText = this.isSpoken && matches(control, 'dialog, [part=body]');
    if (isHurried) this.#wentOnAt = performance.now();
    else if (isOnText) this.#goOn();
    return isHurried || isOnText;
  }

  #choose(choice: ChoiceView | undefined): void {
    if (choice && Math.abs(this.#shown ?? 0) === this.#conversation?.turn)
      this.#host.hud?.lore.encounters.choose(choice.id);
  }

  /** Ignores the second half of a double click whose first half brought these buttons, or ends the encounter. */
  readonly guardClick = (event: MouseEvent): void => {
    if (!event.composedPath().some((node) => matches(node, `${CHOICE}, [part=finish], [part~=close]`)))
      return;
    const isEarly = !this.#shown || event.timeStamp - this.#shownAt < DOUBLE_CLICK_MILLISECONDS;
    if (event.detail > 1 && isEarly) swallow(event);
    else if (!this.#host.inline) dropSecondClick(event);
  };

  #drawChoice(choice: ChoiceView, index: number): TemplateResult {
    const { id, label, enabled, chosen, consequence, exact, reason } = choice;
    const key = index < NUMBER_KEYS ? index + 1 : nothing;
    return html`<button part="choice" data-choice=${id} ?data-chosen=${chosen && choice.kind === 'topic'} aria-keyshortcuts=${key} aria-disabled=${!enabled} @click=${() => this.#choose(choice)}>
      <kbd part="key" aria-hidden="true">${key}</kbd><span dir="auto">${label}<small part="notes">
        ${consequence && html`<span part="consequence ${exact ? 'exact' : 'hinted'}">${consequence}</span>`}
        ${reason && html`<span part="reason">${reason}</span>`}
      </small></span>
    </button>`;
  }

  #drawButtons(hud: Hud, { choices }: ActiveEncounter): TemplateResult {
    const word = (id: string): string => hud.lore.text.format({ key: `choices.${id}` });
    const wayOn = this.isSpoken ? this.#wayOn : undefined;
    const goesOn = this.#isSpeaking || !!wayOn;
    this.#drawn = (goesOn ? -1 : 1) * (this.#conversation?.turn ?? 0);
    const buttons = goesOn
      ? html`<button part="skip" aria-keyshortcuts="End" ?hidden=${!this.#transcript.hasMore} @click=${this.#skip}>${word('skip')}</button>
          <button part="continue" @click=${this.#goOn}>${this.#isSpeaking ? word('continue') : wayOn?.label}</button>`
      : choices[0]
        ? choices.map((choice, index) => this.#drawChoice(choice, index))
        : html`<button part="finish" @click=${hud.lore.encounters.close}>${say(hud, 'close')}</button>`;
    return html`<div part="choices">${buttons}</div>`;
  }

  draw(hud: Hud, active: ActiveEncounter): SceneParts {
    const conversation = this.#conversation;
    if (conversation?.state !== 'ready') {
      const buttons = conversation?.state === 'failed' ? this.#drawButtons(hud, active) : undefined;
      return { text: drawPlaceholder(hud, buttons && hud.lore.encounters.retry), buttons };
    }
    const { portrait, text } = this.#transcript.draw(hud, conversation);
    const buttons = this.#transcript.isUnseen ? undefined : this.#drawButtons(hud, active);
    const cover = loaded.rich?.drawCover(conversation);
    return active.choices[0] || this.isSpoken
      ? { banner: cover, portrait, text, buttons }
      : { text: [cover, text], buttons };
  }
}
