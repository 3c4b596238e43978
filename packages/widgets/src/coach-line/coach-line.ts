import { load } from '../hud/lazy.ts';
import { LazyElement, type View } from '../hud/lazy-element.ts';

/**
 * Says what the tutorial's present step asks for, with a link to its article.
 *
 * @slot portrait - Shown before the words.
 * @csspart panel - The card.
 * @csspart label - The stage's title.
 * @csspart text - The step's words.
 * @csspart link - The link to the step's article.
 * @csspart words - All but the portrait.
 */
export class CoachLine extends LazyElement {
  static override properties = { inline: { type: Boolean, reflect: true } };

  /** Lays it out in the flow of the page. */
  declare inline: boolean;

  protected async loadView(): Promise<View> {
    return (await load('coach')).createView(this);
  }
}
