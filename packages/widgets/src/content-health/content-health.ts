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
 */
export class ContentHealth extends LazyElement {
  static override properties = { compact: { type: Boolean }, error: { attribute: false } };

  /** Leaves out the queue and the encounters. */
  declare compact: boolean;
  /** What `loadContent` threw. It shows with or without a runtime. */
  declare error: unknown;

  protected async loadView(): Promise<View> {
    return (await import('./view.ts')).createView(this);
  }
}
