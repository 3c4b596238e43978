import { html, nothing, type TemplateResult } from 'lit';
import type { Result } from '../flow/flow.ts';
import { icon } from '../hud/icons.ts';
import { placeName } from '../hud/status.ts';
import type { View } from '../hud/view.ts';
import { choice, itemFace } from './parts.ts';

function headline({ run, graduates }: Result): string {
  if (run.outcome !== 'cleared') return `result.${run.outcome}`;
  return graduates ? 'result.graduated' : `result.${run.mode}`;
}

function spoils(view: View, { run, gold, gear }: Result): TemplateResult {
  const { say } = view;
  const { stash } = view.game.state.profile;
  if (run.outcome !== 'cleared') return html`<p>${say('result.kept')}</p>`;
  if (run.mode === 'expedition') return html`<p>${say('result.expedition_note')}</p>`;
  return html`
    ${gear.map(
      (id) =>
        html`<div class="item">${itemFace(view, id, say(stash.includes(id) ? 'result.stashed' : 'result.equipped'))}</div>`,
    )}
    ${gold > 0 ? html`<p class="tally gold">${icon('gold')}+${gold} ${say('supply.gold')}</p>` : nothing}
  `;
}

function ways(view: View, result: Result): TemplateResult {
  const { flow, say } = view;
  const retry = (): void => flow.retry(result);
  const quit = choice(say('menu.quit'), () => flow.showTitle());
  const inTrials = result.run.mode !== 'expedition';
  const loadout = inTrials ? choice(say('loadout.title'), () => flow.showLoadout()) : nothing;
  if (result.run.outcome !== 'cleared')
    return html`${choice(say('result.retry'), retry, 'primary')} ${loadout} ${quit}`;
  const onward = (): void => (inTrials ? flow.continueTrials() : flow.showTitle());
  return html`${choice(say('result.continue'), onward, 'primary')} ${choice(say('result.retry'), retry)} ${loadout}`;
}

export function resultCard(view: View, result: Result): TemplateResult {
  const { run, stage } = result;
  return html`
    <div class="veil result">
      <section class="card">
        <small>${stage ? `${view.say('hud.trial')} ${stage.number}: ` : ''}${placeName(view, run)}</small>
        <h1>${view.say(headline(result))}</h1>
        ${spoils(view, result)}
        ${result.graduates ? html`<p>${view.say('result.graduated_note')}</p>` : nothing}
        <footer>${ways(view, result)}</footer>
      </section>
    </div>
  `;
}
