import { findPart } from '../hud/element.ts';
import type { Hud } from '../hud/hud.ts';
import { openPanels } from '../overlay/panel.ts';
import type { Rectangle } from './ui-spotlight.ts';

/** A clip path of the whole screen but for some holes, for a box whose left edge is at `left`. */
function screenWithout(holes: readonly Rectangle[], left = 0): string {
  const paths = holes.map(({ x, y, width, height }) => `M${x - left} ${y}h${width}v${height}h${-width}Z`);
  return paths.length > 0 ? `path(evenodd, "M0 0H${innerWidth}V${innerHeight}H0Z${paths.join('')}")` : '';
}

/** A ring is above a panel's backdrop, but must not cross the text of one that covers its target. */
export function outsidePanels(covers: (panel: Element) => boolean): string {
  const panels = openPanels.map(({ host }) => host).filter(covers);
  const holes = panels.flatMap((panel) => findPart(panel, 'panel')?.getBoundingClientRect() ?? []);
  // Where one panel lies over another, two holes would cancel out.
  const widest = holes.find(({ width }) => width >= innerWidth);
  return screenWithout(widest ? [widest] : holes);
}

/** Leaves the targets undimmed by an encounter's backdrop, which still takes their clicks. */
export function lightThroughBackdrop({ elements, dock }: Hud, targets: readonly Rectangle[]): void {
  for (const element of elements) {
    if (element.localName !== 'encounter-panel') continue;
    element.style.setProperty('--_lit', screenWithout(targets, dock?.left));
  }
}
