import { html, nothing, type TemplateResult } from 'lit';
import type { ArticleId, UiTarget } from 'waylore/runtime';
import { commandOf } from '../input/actions.ts';
import type { Action } from '../input/bindings.ts';
import type { ActivityKind, Run } from '../simulation/state.ts';
import { type IconName, icon } from './icons.ts';
import type { View } from './view.ts';

interface Control {
  readonly action: Action & IconName;
  /** What help mode and the tooltip show. A misspelt ID does not compile. */
  readonly article: ArticleId;
  /** The name by which an encounter or a coach line highlights it. */
  readonly target: UiTarget;
  readonly activity?: ActivityKind;
  count?(run: Run): number;
}

const MOVES: readonly Control[] = [
  { action: 'use', article: 'gameplay.loot', target: 'hud.use' },
  {
    action: 'heal',
    article: 'survival.health',
    target: 'hud.heal',
    count: (run) => run.player.pack.poultices,
  },
  { action: 'dodge', article: 'combat.fighting', target: 'hud.dodge' },
  { action: 'attack', article: 'combat.fighting', target: 'hud.attack' },
];

const ACTIVITIES: readonly Control[] = [
  { action: 'travel', article: 'gameplay.travel', target: 'hud.activity.pathfinding', activity: 'travel' },
  { action: 'inspect', article: 'gameplay.inspect', target: 'hud.inspect', activity: 'inspect' },
  { action: 'gather', article: 'gameplay.gathering', target: 'hud.activity.gathering', activity: 'gather' },
  {
    action: 'water',
    article: 'gameplay.water',
    target: 'hud.activity.water',
    activity: 'water',
    count: (run) => run.player.pack.water,
  },
  {
    action: 'eat',
    article: 'survival.nutrition',
    target: 'hud.activity.eating',
    count: ({ player }) => player.pack.berries + player.pack.meat,
  },
  { action: 'rest', article: 'gameplay.rest', target: 'hud.activity.rest', activity: 'rest' },
  { action: 'hunt', article: 'gameplay.hunting', target: 'hud.activity.hunting', activity: 'hunting' },
];

function button(view: View, run: Run, { action, article, target, activity, count }: Control): TemplateResult {
  const command = commandOf(action, run);
  const doing = run.expedition?.plan ? 'travel' : run.expedition?.activity?.kind;
  const binding = view.bindingOf(action);
  // A second finger makes no click while the first one steers, so a pointer acts as it comes down.
  const press = (event: PointerEvent): void => {
    event.preventDefault();
    view.act(action);
  };
  return html`
    <button
      class="action"
      data-wiki-id=${article}
      data-wiki-tooltip
      data-ui-target=${target}
      aria-disabled=${!command || !view.game.can(command)}
      aria-pressed=${activity ? activity === doing : nothing}
      @pointerdown=${press}
      @click=${(event: MouseEvent) => event.detail === 0 && view.act(action)}
    >
      ${icon(action)}
      <span>${view.say(`action.${action}`)}</span>
      ${binding ? html`<kbd>${binding}</kbd>` : nothing} ${count ? html`<b>${count(run)}</b>` : nothing}
    </button>
  `;
}

export function actionBar(view: View, run: Run): TemplateResult {
  const buttons = (controls: readonly Control[]): unknown =>
    controls.map((control) => button(view, run, control));
  return html`
    <div class="action-bar">
      ${run.expedition ? html`<div class="activities">${buttons(ACTIVITIES)}</div>` : nothing}
      <div class="moves">${buttons(MOVES)}</div>
    </div>
  `;
}
