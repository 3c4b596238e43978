import { html, nothing, type TemplateResult } from 'lit';
import { timeAt } from '../simulation/clock.ts';
import { living } from '../simulation/creatures/senses.ts';
import type { Run } from '../simulation/state.ts';
import { secondsLeft } from '../simulation/storm.ts';
import { icon } from './icons.ts';
import type { View } from './view.ts';

const SPEEDS = [0, 1, 2, 4];

/** 1.5 is `1:30`, whether of hours or of minutes. */
function sixtieths(value: number): string {
  const parts = Math.floor(value * 60 + 1e-6);
  return `${Math.floor(parts / 60)}:${String(parts % 60).padStart(2, '0')}`;
}

export function formatTick(view: View, tick: number): string {
  const { day, hour } = timeAt(tick);
  return `${view.say('hud.day')} ${day}, ${sixtieths(hour)}`;
}

export function placeName(view: View, { mode, area }: Run): string {
  return view.say(`${mode === 'stage' ? 'stages' : 'maps'}.${area.name}`);
}

function speedButton({ lore, say }: View, speed: number): TemplateResult {
  return html`
    <button
      data-wiki-id="gameplay.time"
      data-ui-target="hud.speed.${speed}"
      aria-label=${speed === 0 ? say('hud.pause') : nothing}
      aria-pressed=${lore.time.playerSpeed === speed}
      @click=${() => lore.time.setPlayerSpeed(speed)}
    >${speed === 0 ? icon('pause') : `${speed}×`}</button>
  `;
}

function clock(view: View, run: Run): TemplateResult {
  return html`
    <div class="clock" data-wiki-id="gameplay.time" data-ui-target="hud.clock">
      <time>${formatTick(view, run.tick)}</time>
      <div class="speeds">${SPEEDS.map((speed) => speedButton(view, speed))}</div>
    </div>
  `;
}

function timer(run: Run): TemplateResult {
  return html`<time data-wiki-id="gameplay.raids" data-wiki-tooltip data-ui-target="hud.timer">
    ${sixtieths(Math.ceil(secondsLeft(run)) / 60)}
  </time>`;
}

function bossBar(view: View, run: Run): TemplateResult | typeof nothing {
  const boss = living(run.area).find(({ kind }) => kind === 'gatekeeper');
  if (!boss || !run.met.includes(boss.kind)) return nothing;
  return html`<div class="gauge boss" data-wiki-id="bestiary.gatekeeper" data-ui-target="hud.boss">
    <progress aria-label=${view.say('hud.boss')} max=${boss.maxHealth} value=${boss.health}></progress>
  </div>`;
}

/** Where the player is, and the time. */
export function status(view: View, run: Run): TemplateResult {
  const article = { stage: 'tutorial.trials', raid: 'gameplay.raids', expedition: 'world.beacon' } as const;
  return html`
    <div class="status plate">
      <h1 data-wiki-id=${article[run.mode]} data-ui-target="hud.place">${placeName(view, run)}</h1>
      ${run.expedition ? clock(view, run) : nothing} ${run.systems.timer ? timer(run) : nothing}
      ${bossBar(view, run)}
    </div>
  `;
}
