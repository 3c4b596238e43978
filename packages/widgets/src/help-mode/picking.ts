import { css } from 'lit';
import { adopt } from '../hud/element.ts';
import { descendants, focused, lineage } from '../input/focus.ts';
import { DOUBLE_CLICK_MILLISECONDS, PRESS_EVENTS, swallow } from '../input/pointer.ts';

const CURRENT = 'data-waylore-picked';

// These go into the game's own roots, and must win over whatever it says there.
const styles = css`*{cursor:help!important}encounter-panel{pointer-events:none!important}[data-wiki-id]{pointer-events:auto!important;outline:1px dashed var(--waylore-accent,#ecbd6b)!important;outline-offset:2px}[data-waylore-picked]{outline:3px solid var(--waylore-accent,#ecbd6b)!important}`;

export interface PickingOptions {
  readonly root: ParentNode;
  /** Presses on it work as usual. */
  readonly exempt: Element;
  pick(target: Element, event: MouseEvent): void;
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
  current: HTMLElement | undefined;
  readonly #root: ParentNode;
  readonly #styled = new Set<Document | ShadowRoot>();
  readonly #listening = new AbortController();

  constructor({ root, exempt, pick }: PickingOptions) {
    this.#root = root;
    const options = { capture: true, passive: false, signal: this.#listening.signal };
    let isPressed = false;
    function onPress(event: Event): void {
      const path = event.composedPath();
      if (event.type === 'pointerdown') isPressed = true;
      // A disabled control gets no click, so the pick is made on release. One held from before is the game's.
      if (path.includes(exempt) || (!isPressed && event.type !== 'click')) return;
      swallow(event);
      if (event.type === 'pointerup') swallowRest();
      if (event.type === 'pointerup' || event.type === 'click') pick(path[0] as Element, event as MouseEvent);
    }
    for (const type of PRESS_EVENTS) addEventListener(type, onPress, options);
    addEventListener('focusin', () => this.#followFocus(), options);
    this.#followFocus();

    for (const scope of [document, ...descendants(document).flatMap(({ shadowRoot }) => shadowRoot ?? [])]) {
      adopt(scope, styles);
      this.#styled.add(scope);
    }
  }

  #mark(element: HTMLElement | undefined): void {
    this.current?.removeAttribute(CURRENT);
    this.current = element;
    element?.toggleAttribute(CURRENT, true);
  }

  #followFocus(): void {
    this.#mark(lineage(focused()).find((node): node is HTMLElement => !!wikiIdOf(node)));
  }

  /** Goes on to the next thing that has an article, or back to the last. */
  step(backwards: boolean): void {
    const targets = descendants(this.#root).filter(
      (element) => wikiIdOf(element) && element.checkVisibility(),
    );
    if (backwards) targets.reverse();
    this.#mark(targets[(targets.indexOf(this.current as HTMLElement) + 1) % targets.length]);
    this.current?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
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
