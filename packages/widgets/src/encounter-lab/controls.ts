import type { Scalar } from '@waylore/runtime';
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { repeat } from 'lit/directives/repeat.js';
import { type Input, keyOf, parseScalar } from './inputs.ts';
import { allMentions, liveValuesIn, type Mention, mentionsIn, type Name } from './mentions.ts';
import { settingsOf } from './recording.ts';
import type { Session } from './session.ts';
import { memoize, type Subject } from './subjects.ts';
import { describeInput } from './wording.ts';

const ORDER: readonly Input['kind'][] = [
  'fact',
  'flag',
  'latch',
  'roll',
  'objective',
  'seen',
  'chose',
  'clock',
];
const OPTIONS: Partial<Record<Input['kind'], readonly string[]>> = {
  roll: ['', 'win', 'lose'],
  objective: ['hidden', 'active', 'done', 'failed'],
};

/** The values that the content compares each input with, or sets it to. */
const samplesIn = memoize((mentions: readonly Mention[]): ReadonlyMap<string, Set<Scalar>> => {
  const samples = new Map<string, Set<Scalar>>();
  for (const { name, sample } of mentions) {
    const key = keyOf(name);
    if (sample !== undefined) samples.set(key, (samples.get(key) ?? new Set<Scalar>()).add(sample));
  }
  return samples;
});

/** A control for each input that what is in play reads or sets, and for any other that the writer has set. */
export class ControlsPane {
  /** What is being typed, which need not be a value yet. */
  #typed: { readonly key: string; readonly text: string } | undefined;
  readonly #showUses: (name: Name) => void;

  constructor(showUses: (name: Name) => void) {
    this.#showUses = showUses;
  }

  #drawField(session: Session, input: Input): TemplateResult {
    const key = keyOf(input);
    const label = describeInput(input);
    const value = session.play.game.get(input);
    const samples = [...(samplesIn(allMentions(session.content)).get(key) ?? [])];
    const fieldOf = ({ target }: Event): HTMLInputElement => target as HTMLInputElement;
    const options = OPTIONS[input.kind];
    if (options) {
      return html`<select aria-label=${label} @change=${(event: Event) => session.set(input, fieldOf(event).value || undefined)}>
        ${options.map((option) => html`<option value=${option} .selected=${live(option === (value ?? ''))}>${option || 'by chance'}</option>`)}
      </select>`;
    }
    const known = [...samples, value ?? []].flat();
    if (known.length > 0 && samples.length > 0 && known.every((each) => typeof each === 'boolean')) {
      return html`<input type="checkbox" aria-label=${label} .checked=${live(!!value)} @change=${(event: Event) => session.set(input, fieldOf(event).checked)}>`;
    }
    const words = samples.filter((sample) => typeof sample === 'string');
    const isNumber = samples.some((sample) => typeof sample === 'number') && words.length === 0;
    const onInput = (event: Event): void => {
      const text = fieldOf(event).value;
      this.#typed = { key, text };
      session.set(input, words.includes(text) ? text : parseScalar(text));
    };
    const onBlur = (): void => {
      this.#typed = undefined;
    };
    return html`<input type=${isNumber ? 'number' : 'text'} step="any" list=${words[0] ? key : nothing} placeholder="not set" aria-label=${label}
        .value=${live(this.#typed?.key === key ? this.#typed.text : String(value ?? ''))} @input=${onInput} @blur=${onBlur}>
      <datalist id=${key}>${words.map((word) => html`<option value=${word}></option>`)}</datalist>`;
  }

  #drawControl(session: Session, input: Input, hint: string, isSet: boolean): TemplateResult {
    const label = describeInput(input);
    const name =
      input.kind === 'fact' || input.kind === 'flag'
        ? html`<button class="link" title="Where ${input.name} is used" @click=${() => this.#showUses(input)}>${label}</button>`
        : html`<code title=${label}>${label}</code>`;
    const kind = input.kind === 'seen' || input.kind === 'chose' ? '' : input.kind;
    return html`<div class="control" ?data-set=${isSet}>
      ${this.#drawField(session, input)}<span>${name}<small>${[kind, hint].filter(Boolean).join(' · ')}</small></span>
    </div>`;
  }

  /** Of `listeners`, only what their triggers read counts. */
  draw(session: Session, subjects: readonly Subject[], listeners: readonly Subject[]): unknown {
    const { content, play } = session;
    const settings = new Map(settingsOf(play.recording).map(({ input }) => [keyOf(input), input]));
    const mentions = subjects.flatMap((each) => [
      ...mentionsIn(content, each),
      ...liveValuesIn(content, each),
    ]);
    mentions.push(
      ...listeners
        .flatMap((each) => mentionsIn(content, each))
        .filter(({ part, verb }) => !part && verb === 'reads'),
    );
    const inputs = new Map<string, { input: Input; tests: Set<string> }>();
    for (const { name: input, verb, detail } of mentions) {
      if (input.kind === 'article') continue;
      const { tests = new Set<string>() } = inputs.get(keyOf(input)) ?? {};
      inputs.set(keyOf(input), { input, tests: verb === 'reads' && detail ? tests.add(detail) : tests });
    }
    for (const [key, input] of settings) if (!inputs.has(key)) inputs.set(key, { input, tests: new Set() });
    const rows = ORDER.flatMap((kind) => [...inputs].filter(([, { input }]) => input.kind === kind));
    if (rows.length === 0) return html`<p class="quiet">It reads no fact and no flag.</p>`;
    return html`<div class="controls">${repeat(
      rows,
      ([key]) => key,
      ([key, { input, tests }]) =>
        this.#drawControl(session, input, [...tests].join(', '), settings.has(key)),
    )}</div>`;
  }
}
