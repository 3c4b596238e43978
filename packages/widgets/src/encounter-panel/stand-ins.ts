import type { ReactiveController } from 'lit';
import { type HudElement, STAND_IN } from '../hud/element.ts';

type Host = HudElement & { readonly noStandIns: boolean };

/** Adds the elements that show notices and highlights, once there is one to show and the game has added none. */
export class StandIns implements ReactiveController {
  readonly #host: Host;
  readonly #added = new Map<string, Element>();

  constructor(host: Host) {
    this.#host = host;
    host.addController(this);
  }

  hostUpdated(): void {
    const lore = this.#host.hud?.lore;
    this.#supply('notice-toasts', lore?.notices.current);
    this.#supply('ui-spotlight', lore?.highlights.active);
  }

  #supply(tag: string, toShow: readonly unknown[] = []): void {
    const { hud, noStandIns } = this.#host;
    if (!hud || noStandIns || hud.tags.has(tag)) {
      this.#added.get(tag)?.remove();
      this.#added.delete(tag);
    } else if (toShow.length > 0 && ![...hud.elements].some(({ localName }) => localName === tag)) {
      const element = document.createElement(tag);
      element.toggleAttribute(STAND_IN);
      this.#added.set(tag, element);
      this.#host.after(element);
    }
  }
}
