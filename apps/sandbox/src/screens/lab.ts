// A developer's tool, so its words are not in the string files.
import { html, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { FlagName, Scalar } from 'waylore/runtime';
import type { View } from '../hud/view.ts';
import { MAPS } from '../simulation/survival/expedition.ts';
import { FACTS, FLAGS, TRIGGERS } from '../simulation/vocabulary.ts';
import { choice } from './parts.ts';

interface Tool<Name extends string> {
  readonly label: string;
  readonly verb: string;
  readonly names: readonly Name[];
  /** An example of the JSON that goes with the name, where any does. */
  readonly example?: string;
  run(name: Name, value: unknown): void;
}

function scalarOf(value: unknown): Scalar | undefined {
  if (
    value === undefined ||
    typeof value === 'string' ||
    typeof value === 'number' ||
    typeof value === 'boolean'
  ) {
    return value;
  }
  throw new TypeError('Give a number, true, false or "text".');
}

function form<Name extends string>({ label, verb, names, example, run }: Tool<Name>): TemplateResult {
  const submit = (event: SubmitEvent & { currentTarget: HTMLFormElement }): void => {
    event.preventDefault();
    const name = names[event.currentTarget.querySelector('select')?.selectedIndex ?? 0];
    const input = event.currentTarget.querySelector('input');
    try {
      if (name) run(name, input?.value ? JSON.parse(input.value) : undefined);
    } catch (error) {
      input?.setCustomValidity(error instanceof Error ? error.message : String(error));
      input?.reportValidity();
    }
  };
  const forgive = (event: InputEvent & { currentTarget: HTMLInputElement }): void =>
    event.currentTarget.setCustomValidity('');
  return html`
    <form aria-label=${label} @submit=${submit}>
      <label>${label} <select>${names.map((name) => html`<option>${name}</option>`)}</select></label>
      ${example && html`<input aria-label="${label} value" placeholder=${example} @input=${forgive}>`}
      <button class="button">${verb}</button>
    </form>
  `;
}

function tools({ game, lore }: View): TemplateResult[] {
  return [
    form({
      label: 'Trigger',
      verb: 'Fire',
      names: TRIGGERS,
      example: '{"strength": 0.8}',
      run: (name, payload) => lore.trigger(name, Object(payload)),
    }),
    form({
      label: 'Fact',
      verb: 'Pin',
      names: FACTS,
      example: '25, or empty to unpin',
      run: (name, value) => game.pin(name, scalarOf(value)),
    }),
    form<FlagName>({
      label: 'Flag',
      verb: 'Set',
      names: FLAGS,
      example: 'true, or empty to clear',
      run: (name, value) => lore.flags.set(name, scalarOf(value)),
    }),
    form({
      label: 'Encounter',
      verb: 'Open',
      names: lore.encounters.ids,
      run: (id) => lore.encounters.open(id),
    }),
    form({
      label: 'Map',
      verb: 'Enter',
      names: Object.keys(MAPS),
      run: (map) => game.dispatch({ type: 'map/enter', map }),
    }),
  ];
}

function listing(title: string, text: unknown, open = true): TemplateResult {
  return html`<details ?open=${open}><summary>${title}</summary><pre tabindex="0">${text || 'None'}</pre></details>`;
}

export function lab(view: View): TemplateResult {
  const { game, lore } = view;
  const settings = [...game.pinned, ...lore.flags.entries()].map(([name, value]) => `${name} = ${value}`);
  const sent = game.sent.map((command) => JSON.stringify(command));
  // The game's own state is long and has no news of encounters, so it is left out.
  const save = (): string => JSON.stringify(lore.save(), (key, value) => (key === 'game' ? '…' : value), 2);
  return html`
    <aside class="lab card" aria-label="Encounter lab">
      <header><h2>Encounter lab</h2>${choice('Close', () => view.setOverlay(undefined))}</header>
      ${tools(view)} ${listing('Pinned facts and flags', settings.join('\n'))}
      ${listing('Commands sent', sent.join('\n'))} ${listing('Save', guard([lore.version], save), false)}
      <content-health></content-health>
    </aside>
  `;
}
