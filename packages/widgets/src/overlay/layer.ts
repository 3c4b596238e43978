import type { ReactiveController } from 'lit';
import type { HudElement } from '../hud/element.ts';

/** From the bottom up. */
export const RANK = { coach: 0, notice: 1, panel: 2, ring: 3, tooltip: 4 };

export type Floating = HudElement & { readonly inline?: boolean };

const shown = new Set<Layer>();

/** The top layer is ordered by arrival, so these have to arrive again. */
function liftAbove(rank: number): void {
  for (const layer of [...shown].sort((lower, upper) => lower.rank - upper.rank)) {
    if (layer.rank > rank) layer.lift();
  }
}

/** Whatever goes fullscreen covers all that was there. */
const restack = (): void => liftAbove(-1);

/** Keeps an element in the browser's top layer, above any z-index, for as long as it has something to show. */
export class Layer implements ReactiveController {
  readonly host: Floating;
  readonly rank: number;
  readonly #isWanted: () => unknown;

  constructor(host: Floating, rank: number, isWanted: () => unknown) {
    this.host = host;
    this.rank = rank;
    this.#isWanted = isWanted;
    host.addController(this);
  }

  hostUpdated(): void {
    const { host } = this;
    host.popover = host.inline ? null : 'manual';
    if (!host.hud || !this.#isWanted() || host.inline) {
      this.#drop();
      return;
    }
    host.style.setProperty('--_right', `${host.hud.dock?.right ?? 0}px`);
    host.style.setProperty('--_left', `${host.hud.dock?.left ?? 0}px`);
    if (!shown.has(this)) this.raise();
  }

  hostDisconnected(): void {
    this.#drop();
  }

  /** Puts it above all others of its rank. */
  raise(): void {
    if (this.host.inline) return;
    shown.delete(this);
    shown.add(this);
    document.addEventListener('fullscreenchange', restack);
    this.lift();
    liftAbove(this.rank);
  }

  lift(): void {
    this.host.togglePopover(false);
    this.host.togglePopover(true);
  }

  #drop(): void {
    if (shown.delete(this) && this.host.matches(':popover-open')) this.host.hidePopover();
  }
}
