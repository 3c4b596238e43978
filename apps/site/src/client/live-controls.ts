import { FIXTURES, PANELS } from '../mdx/live-names.ts';
import { lazy, loadScript, required } from './page.ts';

declare global {
  /** Set by `live.js`. It starts the runtime, and does what a control's `data-` attributes ask. */
  var waylorePlay: (control: DOMStringMap) => Promise<void>;
}

const CONTROLS = '[data-encounter], [data-trigger], [data-open-article]';

/** Loads the runtime for an `.mdx` page's elements no sooner than the reader needs it. */
export function setUpLiveElements(): void {
  const notice = document.querySelector<HTMLElement>('.wl-live-failed');
  if (!notice || !document.querySelector([...PANELS, ...FIXTURES].join())) return;
  const load = lazy(() => loadScript('live.js'));
  const retry = required('.wl-live-failed button');

  const play = async (control: DOMStringMap): Promise<void> => {
    notice.hidden = true;
    try {
      await load();
      await waylorePlay(control);
    } catch (error) {
      console.error(error);
      retry.onclick = () => play(control);
      notice.hidden = false;
    }
  };

  if (document.querySelector(FIXTURES.join())) play({});
  for (const control of document.querySelectorAll<HTMLElement>(CONTROLS)) {
    control.addEventListener('click', () => play(control.dataset));
  }
}
