import type { ObjectiveStepView, ObjectiveView } from '@waylore/runtime';
import { html, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import type { Hud } from '../hud/hud.ts';
import { CHEVRON, CLOSE, icon } from '../hud/icons.ts';
import { hasPage } from '../hud/scripts.ts';
import { say } from '../hud/strings.ts';
import type { Summaries } from '../hud/summaries.ts';

const TICK = 'm5 13 4.5 4.5L19 7';

function drawStep(
  hud: Hud,
  summaries: Summaries,
  { text, contentId, done }: ObjectiveStepView,
): TemplateResult {
  const detail = !done && contentId ? summaries.get(hud.lore.wiki, contentId).text : undefined;
  const mark = done
    ? html`<span part="tick" role="img" aria-label=${say(hud, 'done')}>${icon(TICK)}</span>`
    : html`<span part="tick"></span>`;
  return html`<li part="step" aria-current=${done ? nothing : 'step'}>${mark}<span dir="auto">${text}${detail ? html`<span part="detail">${detail}</span>` : nothing}</span></li>`;
}

function drawObjective(hud: Hud, summaries: Summaries, objective: ObjectiveView): TemplateResult {
  const { status, title, contentId, steps } = objective;
  const outcome =
    status === 'done' ? [icon(TICK), say(hud, 'done')] : [icon(CLOSE), say(hud, 'objectiveFailed')];
  const link = html`<a part="link" href="#" data-article=${contentId}>${say(hud, 'learnMore')}</a>`;
  return html`<details part="objective" data-status=${status} ?open=${status === 'active'}>
    <summary part="heading">${icon(CHEVRON)}<b dir="auto">${title}</b>${status === 'active' ? nothing : html`<span part="status">${outcome}</span>`}</summary>
    <ol part="steps">${steps.map((step) => drawStep(hud, summaries, step))}</ol>
    ${hasPage(hud, contentId) ? link : nothing}
  </details>`;
}

/** The active objectives, open, and then those that have ended, folded. */
export function drawObjectives(hud: Hud, summaries: Summaries): unknown {
  const { list } = hud.lore.objectives;
  if (list.length === 0) return nothing;
  return html`<section part="objectives" aria-label=${say(hud, 'objectives')}>
    ${repeat(
      list,
      ({ id }) => id,
      (objective) => drawObjective(hud, summaries, objective),
    )}
  </section>`;
}
