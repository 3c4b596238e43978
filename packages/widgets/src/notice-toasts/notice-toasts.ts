import { lazy } from '../hud/lazy.ts';
import { LazyElement, type View } from '../hud/lazy-element.ts';

const load = lazy(() => import('./view.ts'));

/** Shows notices, hints and unlocks for a while, and announces them to screen readers. */
export class NoticeToasts extends LazyElement {
  static override properties = { duration: { type: Number } };

  /** How many milliseconds a notice stays, 7000 unless set. With 0, it stays until dismissed. */
  declare duration: number | undefined;

  protected async loadView(): Promise<View> {
    return (await load()).createView(this);
  }
}
