import { css } from 'lit';
import { adopt } from '../hud/element.ts';
import { descendants, focused, lineage } from '../input/focus.ts';
import { DOUBLE_CLICK_MILLISECONDS, PRESS_EVENTS, swallow } from '../input/pointer.ts';
import type { Stop } from './stops.ts';

const CURRENT = 'data-waylore-picked';
export const EXEMPT = '[data-help-exempt]';

// These go into the game's own roots, and must win over whatever it says there.
const styles = css`*{cursor:help!important}encounter-panel{pointer-events:none!important}[data-wiki-id]{pointer-events:auto!important;outline:1px dashed var(--waylore-accent,#ecbd6b)!important;outline-offset:2px}[data-waylore-picked]{outline:3px solid var(--waylore-accent,#ecbd6b)!important}`;

/** Where the player clicked, in client coordinates, and on what. */
export interface HelpPoint {
  readonly x: number;
  readonly y: number;
  readonly target: Element;
}

export interface PickingOptions {
  /** Whether presses on what is at the start of a path work as usual. */
  isExempt(path: readonly EventTarget[]): boolean;
  pick(path: readonly EventTarget[], point: HelpPoint): void;
}

/** Keeps from the game what is left of the press that made a pick, and a second click that doubles it. */
function swallowRest(): void {
  const options = { capture: true, passive: false, signal: AbortSignal.timeout(DOUBLE_CLICK_MILLISECONDS) };
  let isOver = false;
  function onEvent(event: Event): void {
    isOver ||= event.type === 'pointerdown';
    if (!isOver || (event as UIEvent).detail > 1) swallow(event);
    isOver ||= event.type === 'click';
  }
  for (const type of PRESS_EVENTS) addEventListener(type, onEvent, options);
}

/** The time in which the player points at something: the cursor is `?`, and no press reaches the game. */
export class Picking {
  /** What the keyboard or gamepad is on. It is not the focus, which a disabled button or a gauge cannot take. */
  current: Stop | undefined;
  #stops: readonly Stop[] | undefined;
  readonly #styled = new Set<Document | ShadowRoot>();
  readonly #listening = new AbortController();

  constructor({ isExempt, pick }: PickingOptions) {
    const options = { capture: true, passive: false, signal: this.#listening.signal };
    let isPressed = false;
    function onPress(event: Event): void {
      const path = event.composedPath();
      if (event.type === 'pointerdown') isPressed = true;
      // A disabled control gets no click, so the pick is made on release. One held from before is the game's.
      if (isExempt(path) || (!isPressed && event.type !== 'click')) return;
      swallow(event);
      if (event.type === 'pointerup') swallowRest();
      const { clientX: x, clientY: y } = event as MouseEvent;
      if (event.type === 'pointerup' || event.type === 'click')
        pick(path, { x, y, target: path[0] as Element });
    }
    for (const type of PRESS_EVENTS) addEventListener(type, onPress, options);
    addEventListener('focusin', () => this.#followFocus(), options);
    this.#followFocus();

    for (const scope of [document, ...descendants(document).flatMap(({ shadowRoot }) => shadowRoot ?? [])]) {
      adopt(scope, styles);
      this.#styled.add(scope);
    }
  }

  #mark(stop: Stop | undefined): void {
    this.current?.target.removeAttribute(CURRENT);
    this.current = stop;
    stop?.target.toggleAttribute(CURRENT, !stop.drawn);
  }

  #followFocus(): void {
    const target = lineage(focused()).find((node): node is HTMLElement => !!wikiIdOf(node));
    this.#mark(target && { target });
  }

  /** Goes on to the next stop, or back to the last. They are found at the first step. */
  step(backwards: boolean, find: () => readonly Stop[]): void {
    this.#stops ??= find();
    const stops = backwards ? this.#stops.toReversed() : this.#stops;
    const { target, drawn } = this.current ?? {};
    const index = stops.findIndex((stop) => stop.target === target && stop.drawn === drawn);
    this.#mark(stops[(index + 1) % stops.length]);
    if (!this.current?.drawn) this.current?.target.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }

  end(): void {
    this.#listening.abort();
    this.#mark(undefined);
    for (const scope of this.#styled) {
      scope.adoptedStyleSheets = scope.adoptedStyleSheets.filter((sheet) => sheet !== styles.styleSheet);
    }
  }
}

export function wikiIdOf(node: EventTarget | undefined): string | undefined {
  return (node as HTMLElement | undefined)?.dataset?.wikiId;
}
