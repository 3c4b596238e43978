import type { Highlight } from '@waylore/runtime';
import { html, type TemplateResult, unsafeCSS } from 'lit';
import type { Hud } from '../hud/hud.ts';
import type { View } from '../hud/lazy-element.ts';
import { Layer, RANK } from '../overlay/layer.ts';
import { moveCoachAside } from './clearance.ts';
import { lightThroughBackdrop, outsidePanels } from './cutouts.ts';
import { type Place, Targets } from './targets.ts';
import css from './ui-spotlight.css?inline';
import type { Rectangle, UiSpotlight } from './ui-spotlight.ts';

const styles = unsafeCSS(css);

function drawRing({ target, pulse = true }: Highlight): TemplateResult {
  return html`<div part="ring" data-target=${target} ?data-pulse=${pulse}></div>`;
}

function makeRoom(hud: Hud, targets: readonly Rectangle[]): void {
  lightThroughBackdrop(hud, targets);
  moveCoachAside(hud, targets);
}

export function createView(host: UiSpotlight): View {
  const targets = new Targets();
  let highlights: readonly Highlight[] = [];
  let frame = 0;
  /** Outlasts the element's hold on it, so that the other elements are put back as it leaves. */
  let lastHud: Hud | undefined;

  function place(ring: HTMLElement, box: Place | undefined, { color = '', thickness }: Highlight): void {
    ring.hidden = !box;
    if (!box) return;
    if (box.beyond) ring.dataset.beyond = box.beyond;
    else delete ring.dataset.beyond;
    ring.part.value = box.beyond ? 'arrow' : 'ring';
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
    const boxes = hud
      ? highlights.map(
          ({ target }) => targets.placeOf(hud.root, target) ?? host.resolver?.(target) ?? undefined,
        )
      : [];
    lastHud = hud ?? lastHud;
    if (lastHud)
      makeRoom(
        lastHud,
        boxes.filter((box) => !!box),
      );
    targets.keepOnly(hud ? highlights.map(({ target }) => target) : []);
    if (boxes.length === 0) return;
    frame = requestAnimationFrame(follow);
    host.style.clipPath = outsidePanels((panel) => !targets.hasOneIn(panel));
    for (const [index, ring] of host.renderRoot.querySelectorAll('div').entries()) {
      const highlight = highlights[index];
      if (highlight) place(ring, boxes[index], highlight);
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
