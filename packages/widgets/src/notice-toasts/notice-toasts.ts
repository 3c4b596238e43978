import { LazyElement, type View } from '../hud/lazy-element.ts';

/**
 * Shows notices, hints and unlocks for a while, and announces them to screen readers.
 *
 * @csspart stack - The column of notices.
 * @csspart toast - One notice.
 * @csspart label - Its category or kind.
 * @csspart link - Its article's title.
 * @csspart summary - Its article's summary.
 * @csspart text - A hint's words.
 * @csspart dismiss - Its cross.
 */
export class NoticeToasts extends LazyElement {
  static override properties = { duration: { type: Number }, inline: { type: Boolean, reflect: true } };

  /** Lays it out in the flow of the page. */
  declare inline: boolean;
  /** How many milliseconds a notice stays, 7000 unless set. With 0, it stays until dismissed. */
  declare duration: number | undefined;

  protected async loadView(): Promise<View> {
    return (await import('./view.ts')).createView(this);
  }
}
