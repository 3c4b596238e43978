import { load } from '../hud/lazy.ts';
import { LazyElement, type View } from '../hud/lazy-element.ts';

/** In client coordinates, as `getBoundingClientRect` gives them. */
export interface Rectangle {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/**
 * Draws a ring around each highlighted target. It never takes a click or the focus.
 *
 * @csspart ring - The ring around one target.
 * @csspart arrow - What points at a target that the player has scrolled away.
 */
export class UiSpotlight extends LazyElement {
  static override properties = { resolver: { attribute: false } };

  /** Places a target that has no `data-ui-target` element, such as one on a canvas. Asked every frame. */
  declare resolver: ((target: string) => Rectangle | null | undefined) | undefined;

  protected async loadView(): Promise<View> {
    return (await load('rings')).createView(this);
  }
}
