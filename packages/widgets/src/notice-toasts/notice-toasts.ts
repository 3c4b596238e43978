import { load } from '../hud/lazy.ts';
import { LazyElement, type View } from '../hud/lazy-element.ts';

/**
 * Shows notices, hints, unlocks, barks and news of objectives for a while, and announces them to screen readers.
 *
 * @csspart stack - The column of notices.
 * @csspart toast - One notice. It has `data-kind`.
 * @csspart label - Its category or kind.
 * @csspart link - Its article's title.
 * @csspart summary - Its article's summary.
 * @csspart text - The words of a hint, a bark or an objective's new step.
 * @csspart dismiss - Its cross.
 * @csspart panel - One notice too, as in the other elements.
 * @csspart words - All that it says.
 * @csspart portrait - A bark's portrait.
 * @csspart speaker - A speaker's name and mood.
 * @csspart name - The name.
 * @csspart mood - The mood.
 * @csspart tool - Each button that is only an icon.
 * @csspart icon - Each icon.
 */
export class NoticeToasts extends LazyElement {
  static override properties = {
    duration: { type: Number },
    limit: { type: Number },
    inline: { type: Boolean, reflect: true },
  };

  /** Lays it out in the flow of the page. */
  declare inline: boolean;
  /** How many milliseconds a notice stays, 7000 unless set. With 0, it stays until dismissed. */
  declare duration: number | undefined;
  /** How many notices show at once, 4 unless set, and as many barks. */
  declare limit: number | undefined;

  protected async loadView(): Promise<View> {
    return (await load('toasts')).createView(this);
  }
}
