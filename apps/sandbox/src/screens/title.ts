import { html, nothing, type TemplateResult } from 'lit';
import type { StageView } from 'waylore/runtime';
import type { View } from '../hud/view.ts';
import { choice, settings } from './parts.ts';

function entry(label: string, note: string, act: () => void): TemplateResult {
  return html`<button class="entry" @click=${act}><span>${label}</span> <small>${note}</small></button>`;
}

function trialsEntry({ flow, lore, say }: View): TemplateResult {
  const { stage, stages } = lore.tutorial;
  const act = (): void => flow.continueTrials();
  if (!stage) return entry(say('title.camp'), say('maps.raid'), act);
  if (!stages.some(({ cleared }) => cleared)) return entry(say('title.begin'), say('title.trials_note'), act);
  return entry(say('title.continue'), `${say('hud.trial')} ${stage.number}: ${stage.title}`, act);
}

function stageButton({ flow, say }: View, { id, number, title, cleared }: StageView): TemplateResult {
  const label = `${say('hud.trial')} ${number}: ${title}`;
  return html`<button class="round ${cleared ? 'cleared' : ''}" aria-label=${label} title=${title}
    @click=${() => flow.playStage(id)}>${number}</button>`;
}

function expeditionEntry({ flow, say }: View): TemplateResult {
  const map = flow.slots.expedition.game.state.run?.area.name;
  return flow.canResume
    ? entry(say('title.resume'), say(`maps.${map}`), () => flow.resumeExpedition())
    : entry(say('title.expedition'), say('title.expedition_note'), () => flow.startExpedition());
}

export function titleScreen(view: View): TemplateResult {
  const { flow, lore, say } = view;
  const reset = (): void => {
    if (confirm(say('title.reset_confirm'))) flow.eraseProgress();
  };
  const restart = (): void => {
    if (confirm(say('title.restart_confirm'))) flow.startExpedition();
  };
  return html`
    <div class="title">
      <header>
        <h1>Wickwood</h1>
        <p>${say('title.tagline')}</p>
      </header>
      <nav>
        ${trialsEntry(view)}
        <div class="stages" role="group" aria-label=${say('title.stages')}>
          ${lore.tutorial.stages.map((stage) => stageButton(view, stage))}
        </div>
        ${expeditionEntry(view)} ${entry(say('title.mystery'), say('title.mystery_note'), () => flow.showMystery())}
      </nav>
      <footer>
        ${choice(say('action.guide'), () => lore.wiki.open('home'))} ${settings(view)}
        ${flow.canResume ? choice(say('title.restart'), restart) : nothing}
        ${choice(say('title.reset'), reset)}
      </footer>
      <content-health compact .error=${flow.slots.expedition.lore.autosave?.problem}></content-health>
    </div>
  `;
}
