import { html, nothing, type TemplateResult, unsafeCSS } from 'lit';
import { adopt, findPart } from '../hud/element.ts';
import type { Hud } from '../hud/hud.ts';
import { say } from '../hud/strings.ts';
import { descendants, focused, lineage } from '../input/focus.ts';
import type { Press } from '../input/presses.ts';
import guideCss from './guide.css?inline';
import type { HelpMode } from './help-mode.ts';
import type { HelpPoint } from './picking.ts';
import { findStops, type Stop, wikiIdOf } from './stops.ts';

const CURRENT = 'data-waylore-picked';

const styles = unsafeCSS(guideCss);
// These go into the game's own roots, and must win over whatever it says there.
const pageStyles = unsafeCSS(
  '*{cursor:help!important}encounter-panel{pointer-events:none!important}[data-wiki-id]{pointer-events:auto!important;outline:1px dashed var(--waylore-accent,#ecbd6b)!important;outline-offset:2px}[data-waylore-picked]{outline:3px solid var(--waylore-accent,#ecbd6b)!important}',
);

/** The most particular first. */
function* candidates(
  host: HelpMode,
  { lore }: Hud,
  path: readonly EventTarget[],
  point?: HelpPoint,
): Generator<string | null | undefined> {
  yield* path.map(wikiIdOf);
  if (point) yield host.resolver?.(point);
  yield typeof host.context === 'function' ? host.context() : host.context;
  yield* [lore.tutorial.step?.contentId, host.fallback, lore.wiki.home];
}

/** Opens the article about what the player picked. A locked or unknown one is passed over. */
export function explain(host: HelpMode, hud: Hud, path: readonly EventTarget[], point?: HelpPoint): void {
  const { wiki } = hud.lore;
  for (const ref of candidates(host, hud, path, point)) if (ref && wiki.has(ref) && wiki.open(ref)) return;
  wiki.open();
}

/** What shows while help is on: the cursor, the hint, and where the keyboard or a gamepad is. It ends with the signal. */
export class Guide {
  readonly #host: HelpMode;
  readonly #hud: Hud;
  /** It is not the focus, which a disabled button or a gauge cannot take. */
  #current: Stop | undefined;
  #stops: readonly Stop[] | undefined;

  constructor(host: HelpMode, hud: Hud, signal: AbortSignal) {
    this.#host = host;
    this.#hud = hud;
    adopt(host.shadowRoot, styles);
    addEventListener('focusin', () => this.#followFocus(), { capture: true, signal });
    this.#followFocus();

    const scopes = [document, ...descendants(document).flatMap(({ shadowRoot }) => shadowRoot ?? [])];
    for (const scope of scopes) adopt(scope, pageStyles);
    signal.addEventListener('abort', () => {
      this.#mark(undefined);
      for (const scope of scopes) {
        scope.adoptedStyleSheets = scope.adoptedStyleSheets.filter(
          (sheet) => sheet !== pageStyles.styleSheet,
        );
      }
    });
  }

  #mark(stop: Stop | undefined): void {
    this.#current?.target.removeAttribute(CURRENT);
    this.#current = stop;
    stop?.target.toggleAttribute(CURRENT, !stop.drawn);
    this.#host.requestUpdate();
  }

  #followFocus(): void {
    const target = lineage(focused()).find((node): node is HTMLElement => !!wikiIdOf(node));
    this.#mark(target && { target });
  }

  /** Goes on to the next stop, or back to the last. They are found at the first step. */
  #step(backwards: boolean): void {
    const { root, lore } = this.#hud;
    this.#stops ??= findStops(root, (point) => {
      const ref = this.#host.resolver?.(point);
      return ref && lore.wiki.has(ref) ? ref : undefined;
    });
    const stops = backwards ? this.#stops.toReversed() : this.#stops;
    const { target, drawn } = this.#current ?? {};
    const index = stops.findIndex((stop) => stop.target === target && stop.drawn === drawn);
    this.#mark(stops[(index + 1) % stops.length]);
    if (!this.#current?.drawn) this.#current?.target.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }

  /** Moves, or picks what it is on. */
  press({ key, shiftKey }: Press): void {
    const host = this.#host;
    const { target = focused() ?? document.body, drawn } = this.#current ?? {};
    const { x, y, width, height } = target.getBoundingClientRect();
    const path = lineage(target);
    if (key !== 'Enter' && key !== ' ') this.#step(!!shiftKey || /Up|Left/.test(key));
    else if (host.isExempt(path)) target.click();
    else if (!drawn)
      host.pick(path, target === document.body ? undefined : { x: x + width / 2, y: y + height / 2, target });
    else {
      // By its ID, since the thing may have moved on.
      host.active = false;
      this.#hud.lore.wiki.open(drawn.id);
    }
  }

  draw(): TemplateResult {
    const hud = this.#hud;
    const { target, drawn } = this.#current ?? {};
    const title =
      hud.lore.wiki.title(drawn?.id ?? wikiIdOf(target) ?? '') ?? target?.ariaLabel ?? target?.textContent;
    this.#host.updateComplete.then(() => {
      for (const part of ['marker', 'hint']) findPart(this.#host, part)?.togglePopover(true);
    });
    return html`<p part="panel hint" popover="manual">${say(hud, 'helpHint')} <b>${title}</b></p>
      ${drawn ? html`<div part="marker" popover="manual" .style=${`left:${drawn.x}px;top:${drawn.y}px`}></div>` : nothing}`;
  }
}
