import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { repeat } from 'lit/directives/repeat.js';
import {
  DIRECTIONS,
  type Direction,
  type OfferedAction,
  type PlayerAction,
  type Scene,
  type World,
  type WorldProse,
} from 'waylore/runtime';
import { once } from '../input/clicks.ts';
import { chart } from './chart.ts';
import { seascape } from './seascape.ts';

/** What the last action was answered with. */
export interface Answer {
  readonly prose: readonly string[];
  /** Whether it was said on the way to the present scene, and so is read before it. */
  readonly isParting: boolean;
}

export interface Play {
  readonly world: World;
  readonly treeOf: WorldProse;
  readonly scene: Scene;
  readonly answer: Answer | undefined;
  /** One of the strings under `mystery`. */
  say(name: string): string;
  act(action: PlayerAction): void;
  restart(): void;
  exit(): void;
}

function buttons(offered: readonly OfferedAction[], { act }: Play): unknown {
  return repeat(
    offered,
    ({ label }) => label,
    ({ action, label }) =>
      html`<button class="button ${action.type === 'act' ? 'primary' : ''}" @click=${once(() => act(action))}>${label}</button>`,
  );
}

function compass({ scene, act, say }: Play): TemplateResult {
  const points = (Object.entries(DIRECTIONS) as [Direction, string][]).map(
    ([direction, name]) => html`<button
      class="button mystery-${name}"
      aria-label=${say('go').replace('{way}', say(name))}
      ?disabled=${scene.room.exits[direction] === undefined}
      @click=${once(() => act({ type: 'go', direction }))}
    >${say(name)}</button>`,
  );
  return html`<div class="mystery-compass" role="group" aria-label=${say('exits')}>${points}</div>`;
}

function story({ world, treeOf, scene, answer, say }: Play): TemplateResult {
  const prose = (...texts: readonly string[]): TemplateResult =>
    html`<wiki-prose .tree=${texts.flatMap(treeOf)}></wiki-prose>`;
  const { room, encounter, ending, visited } = scene;
  const said = answer && keyed(answer, html`<div class="mystery-answer">${prose(...answer.prose)}</div>`);
  const opening = visited.length === 1 && world.sections?.opening;
  return html`<article class="mystery-story" aria-live="polite">
    ${opening ? html`<div class="mystery-opening">${prose(opening)}</div>` : nothing}
    ${answer?.isParting ? said : nothing}
    ${ending ? html`<p class="mystery-label">${say('end')}</p>` : nothing}
    <h2 tabindex="-1">${ending ? ending.title : room.title}</h2>
    ${prose(ending ? ending.narration : scene.description)}
    ${answer?.isParting ? nothing : said}
    ${
      encounter && !ending
        ? html`<section class="mystery-encounter">
            <h3 class="mystery-label">${encounter.definition.title}</h3>
            ${prose(encounter.description)}
          </section>`
        : nothing
    }
  </article>`;
}

function controls(play: Play): TemplateResult {
  const { scene, restart, exit, say } = play;
  if (scene.ending) {
    return html`<div class="mystery-actions">
      <button class="button primary" @click=${once(restart)}>${say('again')}</button>
      <button class="button" @click=${once(exit)}>${say('back')}</button>
    </div>`;
  }
  // Taking an item also reads it, and what is carried is examined from the satchel.
  const fixtures = scene.items.filter(({ takeable }) => takeable === false).map(({ id }) => id);
  const here = scene.actions.filter(({ action }) =>
    action.type === 'examine'
      ? action.item === undefined || fixtures.includes(action.item)
      : action.type !== 'go',
  );
  return html`<div class="mystery-actions" role="group" aria-label=${say('actions')}>${buttons(here, play)}</div>
    ${compass(play)}`;
}

function satchel({ scene, act, say }: Play): TemplateResult {
  const items = scene.inventory.map(
    ({ id, short }) => html`<li>
      <button aria-label=${say('examine').replace('{item}', short)} ?disabled=${scene.ending !== undefined} @click=${() => act({ type: 'examine', item: id })}>${short}</button>
    </li>`,
  );
  return html`<ul class="mystery-satchel">${items}</ul>`;
}

export function screen(play: Play): TemplateResult {
  const { world, scene, restart, exit, say } = play;
  const confirmRestart = (): void => {
    if (scene.ending || confirm(say('give_up'))) restart();
  };
  return html`<section class="mystery" aria-label=${world.title ?? ''}>
    <header>
      ${seascape(scene.ending?.whenFlags.lampLit === true)}
      <nav aria-label=${say('menu')}>
        <button class="button" @click=${exit}>${say('title')}</button>
        <button class="button" @click=${confirmRestart}>${say('restart')}</button>
      </nav>
      <h1>${world.title}</h1>
    </header>
    <div class="mystery-page" tabindex="0">
      ${story(play)}
      <aside>
        <h3 class="mystery-label">${say('carried')}</h3>
        ${satchel(play)}
        <h3 class="mystery-label">${say('rock')}</h3>
        ${chart(world, scene, say('chart'))}
      </aside>
    </div>
    <footer>${controls(play)}</footer>
  </section>`;
}
