import type { Runtime } from '@waylore/runtime';
import type { ReactiveElement } from 'lit';
import { lineage } from '../input/focus.ts';
import type { UiStrings } from './strings.ts';

/** One runtime's place on the page, shared by the elements that show it. */
export interface Hud {
  readonly lore: Runtime;
  readonly root: ParentNode;
  readonly strings: Partial<UiStrings>;
  readonly gameKeys: readonly string[];
  readonly elements: Set<ReactiveElement>;
  /** Every tag that the game has put on the page. */
  readonly tags: Set<string>;
  /** What an open wiki takes from either edge of the screen, in pixels. */
  dock?: { readonly left: number; readonly right: number };
}

// A registered symbol and a DOM event, so that two copies of this package on one page find each other.
const HUD: unique symbol = Symbol.for('waylore.hud');
export const PROVIDED = 'waylore-provided';

type Provider = Node & { [HUD]?: Hud };

export function setHud(root: Provider, hud: Hud | undefined): void {
  root[HUD] = hud;
  dispatchEvent(new Event(PROVIDED));
}

/** The nearest one at or above a node, through shadow roots. */
export function findHud(node: Node | null): Hud | undefined {
  return lineage(node).find((above: Provider): above is Provider => HUD in above && !!above[HUD])?.[HUD];
}

export function refresh(hud: Hud): void {
  for (const element of hud.elements) element.requestUpdate();
}
