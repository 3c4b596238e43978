import type { StepView } from '@waylore/runtime';
import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Hud } from '../hud/hud.ts';
import type { View } from '../hud/lazy-element.ts';
import { hasPage } from '../hud/scripts.ts';
import { say } from '../hud/strings.ts';
import { viewStyles } from '../hud/view-styles.ts';
import { keepFocus } from '../input/pointer.ts';
import { receivePresses } from '../input/presses.ts';
import { Layer, RANK } from '../overlay/layer.ts';
import css from './coach-line.css?inline';
import type { CoachLine } from './coach-line.ts';

const styles = viewStyles(css);

function drawStep(hud: Hud, { text, contentId = '' }: StepView): TemplateResult {
  const { tutorial } = hud.lore;
  const link = html`<a part="link" href="#" data-article=${contentId} @mousedown=${keepFocus}>${say(hud, 'learnMore')}</a>`;
  return html`<div part="panel">
    <slot name="portrait"></slot>
    <div part="words">
      <span part="label">${tutorial.stage?.title}</span>
      ${hasPage(hud, contentId) ? link : nothing}
      <p part="text" dir="auto">${text}</p>
    </div>
  </div>`;
}

export function createView(host: CoachLine): View {
  // Always in place: a screen reader announces only what enters a live region that it already knows.
  new Layer(host, RANK.coach, () => true);
  receivePresses(host, {});
  return {
    styles,
    draw(hud) {
      const { step } = hud.lore.tutorial;
      return html`<div role="status" aria-live="polite" aria-label=${say(hud, 'coach')}>${step && keyed(step.id, drawStep(hud, step))}</div>`;
    },
  };
}
