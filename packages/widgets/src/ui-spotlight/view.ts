import type { Highlight } from '@waylore/runtime';
import { html, type TemplateResult, unsafeCSS } from 'lit';
import { findPart } from '../hud/element.ts';
import type { View } from '../hud/lazy-element.ts';
import { Layer, RANK } from '../overlay/layer.ts';
import { openPanels } from '../overlay/panel.ts';
import { Targets } from './targets.ts';
import css from './ui-spotlight.css?inline';
import type { UiSpotlight } from './ui-spotlight.ts';

const styles = unsafeCSS(css);

function drawRing({ target, pulse = true }: Highlight): TemplateResult {
  return html`<div part="ring" data-target=${target} ?data-pulse=${pulse}></div>`;
}

/** A ring is above a panel's backdrop, but must not cross the text of one that covers its target. */
function outsidePanels(targets: Targets): string {
  const holes = openPanels.flatMap(({ host }) => {
    const box = targets.hasOneIn(host) ? undefined : findPart(host, 'panel')?.getBoundingClientRect();
    return box ?? [];
  });
  // Where one panel covers another, two holes would cancel out.
  const cover = holes.find(({ width }) => width >= innerWidth);
  const paths = (cover ? [cover] : holes).map(
    ({ x, y, right, bottom }) => `M${x} ${y}H${right}V${bottom}H${x}Z`,
  );
  return paths.length > 0 ? `path(evenodd, "M0 0H${innerWidth}V${innerHeight}H0Z${paths.join('')}")` : '';
}

export function createView(host: UiSpotlight): View {
  const targets = new Targets();
  let highlights: readonly Highlight[] = [];
  let frame = 0;

  function place(ring: HTMLElement, root: ParentNode, { target, color = '', thickness }: Highlight): void {
    const box = targets.rectangleOf(root, target) ?? host.resolver?.(target);
    ring.hidden = !box;
    if (!box) return;
    Object.assign(ring.style, {
      left: `${box.x}px`,
      top: `${box.y}px`,
      width: `${box.width}px`,
      height: `${box.height}px`,
      color,
      outlineWidth: thickness === undefined ? '' : `${thickness}px`,
    });
  }

  // No event tells of a transform or of a canvas being redrawn, so the rings are placed every frame.
  function follow(): void {
    cancelAnimationFrame(frame);
    const { hud } = host;
    if (!hud || highlights.length === 0) {
      targets.forget();
      return;
    }
    frame = requestAnimationFrame(follow);
    host.style.clipPath = outsidePanels(targets);
    for (const [index, ring] of host.renderRoot.querySelectorAll('div').entries()) {
      const highlight = highlights[index];
      if (highlight) place(ring, hud.root, highlight);
    }
  }

  new Layer(host, RANK.ring, () => highlights.length > 0);
  host.addController({ hostUpdated: follow });

  return {
    styles,
    draw({ lore }) {
      highlights = lore.highlights.active;
      return highlights.map(drawRing);
    },
  };
}
