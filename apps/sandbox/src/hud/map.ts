import { html, type TemplateResult } from 'lit';
import { ref } from 'lit/directives/ref.js';
import { drawKnowledgeMap, placeOnMap } from '../renderer/knowledge-map.ts';
import type { Run } from '../simulation/state.ts';
import type { View } from './view.ts';

/** The knowledge map: in a corner, or unfolded. While a journey is planned, a click on it picks the place. */
export function map(view: View, run: Run): TemplateResult {
  const unfolded = view.overlay === 'map';
  const pick = ({ target, x, y }: MouseEvent): void => {
    if (run.expedition?.plan && target instanceof HTMLCanvasElement) {
      view.game.dispatch({ type: 'travel/preview', ...placeOnMap(target, run.area, { x, y }) });
    } else {
      view.act('map');
    }
  };
  // A new callback is called at every render, which keeps the drawing current.
  const draw = (canvas?: Element): void => {
    if (canvas instanceof HTMLCanvasElement) drawKnowledgeMap(canvas, run);
  };
  return html`
    <button class="map plate" aria-label=${view.say('action.map')} aria-expanded=${unfolded}
      data-wiki-id="world.knowledge_map" data-ui-target="hud.map" @click=${pick}>
      <canvas ${ref(draw)}></canvas>
    </button>
  `;
}
