import { load } from '../hud/lazy.ts';
import { matches } from '../input/focus.ts';

const SOURCES = 'a[data-article]:not([data-no-tooltip]), [data-wiki-tooltip]';

let isMuted = false;

/** For moving the focus on the player's behalf. A tooltip that this opened would take their next Escape. */
export function withoutTooltips(action: () => void): void {
  isMuted = true;
  action();
  isMuted = false;
}

/** Passes on a pointer or the focus that has come to something with a tooltip, loading the code for it. */
export function offerTooltip(event: Event): void {
  const source = event.composedPath().find((node): node is HTMLElement => matches(node, SOURCES));
  if (!source || isMuted || (event as PointerEvent).pointerType === 'touch') return;
  // A tooltip is an extra: without its code there is none, and the next hover asks again.
  load('tooltips').then(
    ({ offer }) => offer(source, event.type),
    () => {},
  );
}
