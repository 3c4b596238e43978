import { FIXTURES, PANELS } from '../mdx/live-names.ts';
import { lazy, loadScript } from './page.ts';

declare global {
  /** Set by `live.js`. It does what a control's `data-` attributes ask. */
  var waylorePlay: (control: DOMStringMap) => Promise<void>;
}

const CONTROLS = '[data-encounter], [data-trigger], [data-open-article]';

/** Loads the runtime for an `.mdx` page's elements no sooner than the reader needs it. */
export function setUpLiveElements(): void {
  if (!document.querySelector([...PANELS, ...FIXTURES].join())) return;
  const load = lazy(() => loadScript('live.js'));
  if (document.querySelector(FIXTURES.join())) load();
  for (const control of document.querySelectorAll<HTMLElement>(CONTROLS)) {
    control.addEventListener('click', async () => {
      await load();
      await waylorePlay(control.dataset);
    });
  }
}
