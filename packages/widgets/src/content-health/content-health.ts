import { lazy } from '../hud/lazy.ts';
import { LazyElement, type View } from '../hud/lazy-element.ts';

const load = lazy(() => import('./view.ts'));

/** A read-only report for a title screen or a debug menu: counts, problems, and why each encounter waits. */
export class ContentHealth extends LazyElement {
  static override properties = { compact: { type: Boolean }, error: { attribute: false } };

  /** Leaves out the queue and the encounters. */
  declare compact: boolean;
  /** What `loadContent` threw. It shows with or without a runtime. */
  declare error: unknown;

  protected async loadView(): Promise<View> {
    return (await load()).createView(this);
  }
}
