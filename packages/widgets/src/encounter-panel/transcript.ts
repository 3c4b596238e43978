import type { Conversation, Line } from '@waylore/runtime';
import { html, nothing } from 'lit';
import { findPart, type HudElement } from '../hud/element.ts';
import type { Hud } from '../hud/hud.ts';
import { drawName } from '../hud/speaker.ts';
import { buildProse, inLanguage } from '../prose/reader.ts';

const MARGIN_PIXELS = 16;
const PARTS = { speech: 'speech', narration: 'narration', choice: 'reply' };

/** A conversation's lines: which of them the player has come to, and how they are drawn. */
export class Transcript {
  readonly #host: HudElement;
  #conversation: Conversation | undefined;
  /** How many lines of the present node are showing. */
  #count = 1;
  /** Each line's words, by its place, so that a screen reader hears only the new ones. */
  readonly #built: [Line, HTMLElement][] = [];
  /** The turn and count that were last scrolled to. */
  #settled = '';
  /** Earlier lines wrap again when the wiki opens or a phone turns, and would push the present one out. */
  readonly #resizes = new ResizeObserver(() => this.isSpoken && this.#scroll());

  constructor(host: HudElement) {
    this.#host = host;
  }

  /** Whether lines of the present node are still to come. */
  get hasMore(): boolean {
    return this.isSpoken && this.#count < (this.#conversation?.lines.length ?? 0);
  }

  /** Whether the lines come one after another, under the earlier ones. Otherwise the node shows whole, and alone. */
  isSpoken = false;

  follow(conversation: Conversation | undefined, isSpoken: boolean): void {
    this.isSpoken = isSpoken;
    if (conversation?.turn !== this.#conversation?.turn) this.#count = 1;
    if (!conversation) this.#built.length = 0;
    this.#conversation = conversation;
  }

  /** Whether words that were drawn still wait for their styles. */
  get isUnseen(): boolean {
    return this.#built.some(([, { style }]) => style.visibility);
  }

  reveal(lines: number): void {
    this.#count += lines;
    this.#host.requestUpdate();
  }

  /** Scrolls to what has just come, and gives its words if it is a spoken line. */
  settle(): HTMLElement | undefined {
    const { turn, state } = this.#conversation ?? {};
    const place = [turn, state, this.#count].join();
    if (place === this.#settled) return undefined;
    this.#settled = place;
    const body = findPart(this.#host, 'body');
    if (body) this.#resizes.observe(body);
    return this.#scroll();
  }

  #scroll(): HTMLElement | undefined {
    const newest = this.isSpoken ? this.#built.at(-1)?.[1] : undefined;
    // To its start, should it be taller than the box.
    findPart(this.#host, 'body')?.scrollTo(0, (newest?.parentElement?.offsetTop ?? 0) - MARGIN_PIXELS);
    return newest;
  }

  #drawLine(hud: Hud, line: Line, index: number, isNewest: boolean): unknown {
    const { cover, fallback, script } = this.#conversation ?? {};
    let built = this.#built[index];
    if (built?.[0] !== line) built = [line, buildProse(this.#host, hud, line.tree, cover ?? fallback)];
    this.#built[index] = built;
    if (!script) return built[1];
    return html`<div part="line ${PARTS[line.kind]} ${isNewest ? 'present' : 'earlier'}">${drawName(hud, line.speaker)}${built[1]}</div>`;
  }

  draw(hud: Hud, { earlier, lines, fallback }: Conversation): { portrait: unknown; text: unknown } {
    const shown = this.isSpoken ? [...earlier, ...lines.slice(0, this.#count)] : lines;
    this.#built.splice(shown.length);
    const last = shown.findLast((line) => line.speaker);
    const { portrait, name = '' } = last?.speaker ?? {};
    const face = portrait ? html`<img src=${portrait} alt="">` : html`<span>${[...name][0]}</span>`;
    const hasFaces = this.isSpoken && [...earlier, ...lines].some((line) => line.speaker?.portrait);
    return {
      portrait: hasFaces
        ? html`<div part="portrait" aria-hidden="true" ?data-silent=${last !== shown.at(-1)}>${face}</div>`
        : nothing,
      text: inLanguage(
        hud,
        fallback,
        shown.map((line, index) =>
          this.#drawLine(hud, line, index, !this.isSpoken || index === shown.length - 1),
        ),
      ),
    };
  }
}
