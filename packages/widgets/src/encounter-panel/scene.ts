import type { ActiveEncounter, Article, ChoiceView } from '@waylore/runtime';
import { html, nothing, type ReactiveController, type TemplateResult } from 'lit';
import { adopt, findPart } from '../hud/element.ts';
import type { Hud } from '../hud/hud.ts';
import { Loading } from '../hud/loading.ts';
import { say } from '../hud/strings.ts';
import { viewStyles } from '../hud/view-styles.ts';
import { dropSecondClick } from '../input/double-click.ts';
import { descendants, hasFocus, isTyping, moveFocus } from '../input/focus.ts';
import { DOUBLE_CLICK_MILLISECONDS } from '../input/pointer.ts';
import { type Press, receivePresses } from '../input/presses.ts';
import { handOverByPointer } from '../overlay/hand-over.ts';
import type { Panel } from '../overlay/panel.ts';
import { drawBody, drawCover } from '../prose/reader.ts';
import type { EncounterPanel } from './encounter-panel.ts';
import css from './scene.css?inline';

const NUMBER_KEYS = 9;
/** How far each key scrolls the text, as a share of its height, while the focus is on a button. */
const SCROLLS = new Map([
  ['PageUp', -0.85],
  ['PageDown', 0.85],
  ['ArrowUp', -0.15],
  ['ArrowDown', 0.15],
]);

const styles = viewStyles(css);

function placeOf(active: ActiveEncounter | undefined): string | undefined {
  return active && [active.id, active.node, active.contentId].join('\n');
}

/** The active node's text and choices. No choice can be made until the text has shown, or failed to. */
export class Scene implements ReactiveController {
  readonly #host: EncounterPanel;
  readonly #panel: Panel;
  readonly #article: Loading<Article>;
  /** The node whose text is on screen, and since when. */
  #shown: { readonly place: string | undefined; readonly time: number } | undefined;

  constructor(host: EncounterPanel, panel: Panel) {
    this.#host = host;
    this.#panel = panel;
    this.#article = new Loading(host);
    adopt(host.shadowRoot, styles);
    host.addController(this);
    handOverByPointer(panel);
    receivePresses(host, { inside: this.#onPress });
  }

  get #active(): ActiveEncounter | undefined {
    return this.#host.hud?.lore.encounters.active;
  }

  hostUpdated(): void {
    const place = placeOf(this.#active);
    if (!place) this.#article.clear();
    if (!this.#article.settled) this.#shown = undefined;
    else if (this.#shown?.place !== place) {
      this.#shown = { place, time: performance.now() };
      findPart(this.#host, 'body')?.scrollTo(0, 0);
      if (!this.#host.inline || hasFocus(this.#host)) this.#panel.enter();
    }
  }

  readonly #onPress = ({ key, code = '', button }: Press): boolean => {
    const choices = this.#active?.choices ?? [];
    // By position too, for layouts whose top row types something else unless shifted.
    const number = Number(/^Digit(\d)$/.exec(code)?.[1] ?? key);
    if (number > 0 && !isTyping()) {
      this.#choose(choices[number - 1]);
      return true;
    }
    const [list, body] = [findPart(this.#host, 'choices'), findPart(this.#host, 'body')];
    const share = SCROLLS.get(key);
    if (!list || !share || !hasFocus(list) || button !== undefined) return false;
    if (choices.length > 1 && key.startsWith('Arrow')) moveFocus(descendants(list), share < 0);
    else body?.scrollBy(0, body.clientHeight * share);
    return true;
  };

  #choose(choice: ChoiceView | undefined): void {
    if (choice && this.#shown?.place === placeOf(this.#active))
      this.#host.hud?.lore.encounters.choose(choice.id);
  }

  /** Ignores the second half of a double click whose first half brought this node. */
  #onClick(action: () => unknown): (event: MouseEvent) => void {
    return (event) => {
      const age = this.#shown ? event.timeStamp - this.#shown.time : 0;
      if (event.detail > 1 && age < DOUBLE_CLICK_MILLISECONDS) return;
      action();
      if (!this.#active && !this.#host.inline) dropSecondClick(event);
    };
  }

  readonly close = this.#onClick(() => this.#panel.dismiss());

  #drawChoice(choice: ChoiceView, index: number): TemplateResult {
    const { id, label, enabled, consequence, exact, reason } = choice;
    const key = index < NUMBER_KEYS ? index + 1 : nothing;
    return html`<button part="choice" data-choice=${id} aria-keyshortcuts=${key} aria-disabled=${!enabled} @click=${this.#onClick(() => this.#choose(choice))}>
      <kbd part="key" aria-hidden="true">${key}</kbd><span dir="auto">${label}<small part="notes">
        ${consequence && html`<span part="consequence ${exact ? 'exact' : 'hinted'}">${consequence}</span>`}
        ${reason && html`<span part="reason">${reason}</span>`}
      </small></span>
    </button>`;
  }

  draw(hud: Hud, active: ActiveEncounter): { banner: unknown; text: unknown; buttons: unknown } {
    const article = this.#article.want(hud, placeOf(active), () => hud.lore.wiki.load(active.contentId));
    const buttons =
      active.choices.length > 0
        ? active.choices.map((choice, index) => this.#drawChoice(choice, index))
        : html`<button part="finish" @click=${this.close}>${say(hud, 'close')}</button>`;
    const cover = article && drawCover(article);
    const hasBanner = active.choices.length > 0;
    return {
      banner: hasBanner ? cover : nothing,
      text: article
        ? [hasBanner ? nothing : cover, drawBody(this.#host, hud, article)]
        : this.#article.placeholder(hud),
      buttons: this.#article.settled ? html`<div part="choices">${buttons}</div>` : undefined,
    };
  }
}
