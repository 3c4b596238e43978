import { load } from '../hud/lazy.ts';
import { LazyElement, type View } from '../hud/lazy-element.ts';

/**
 * A read-only report for a title screen or a debug menu: counts, problems, and why each encounter waits.
 *
 * @csspart panel - The card.
 * @csspart counts - The counts.
 * @csspart error - A failed load or save.
 * @csspart queue - The active and queued encounters.
 * @csspart row - A diagnostic or an encounter.
 * @csspart status - A row's severity or status.
 * @csspart header - The title's row.
 * @csspart title - The title.
 * @csspart count - One of the counts.
 * @csspart label - A heading.
 * @csspart field - The filter.
 * @csspart list - A list of rows.
 * @csspart message - What a row says.
 * @csspart detail - A row's place or particulars.
 */
export class ContentHealth extends LazyElement {
  static override properties = { compact: { type: Boolean }, error: { attribute: false } };

  /** Leaves out the queue and the encounters. */
  declare compact: boolean;
  /** What `loadContent` threw. It shows with or without a runtime. */
  declare error: unknown;

  protected async loadView(): Promise<View> {
    return (await load('health')).createView(this);
  }
}
