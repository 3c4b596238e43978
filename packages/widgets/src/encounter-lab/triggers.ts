import type { Scalar, Trigger } from '@waylore/runtime';
import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { live } from 'lit/directives/live.js';
import { parseScalar } from './inputs.ts';
import type { Session } from './session.ts';
import { type Subject, subjectsOf } from './subjects.ts';

function triggerOf(subject: Subject | undefined): Trigger | undefined {
  return subject?.kind === 'encounter' ? subject.definition.trigger : undefined;
}

/** A payload that the trigger takes. */
function payloadFor({ with: fields, minStrength, maxStrength }: Trigger): Record<string, Scalar> {
  const strength = minStrength ?? maxStrength;
  return { ...fields, ...(strength === undefined ? {} : { strength }) };
}

/** Fires any trigger that an encounter waits for, with the fields that they look at. */
export class TriggersPane {
  /** Undefined for the subject's own. */
  type: string | undefined;
  readonly #redraw: () => void;

  constructor(redraw: () => void) {
    this.#redraw = redraw;
  }

  readonly #onPick = ({ target }: Event): void => {
    this.type = (target as HTMLSelectElement).value;
    this.#redraw();
  };

  draw(session: Session): TemplateResult | typeof nothing {
    const triggers = subjectsOf(session.content.index).flatMap((subject) => triggerOf(subject) ?? []);
    const types = [...new Set(triggers.map(({ type }) => type))].sort();
    const own = triggerOf(session.subject);
    const type = [this.type, own?.type, types[0]].find((each) => each !== undefined && types.includes(each));
    if (type === undefined) return nothing;
    const payloads = triggers.filter((trigger) => trigger.type === type).map(payloadFor);
    const fields = [...new Set(payloads.flatMap(Object.keys))];
    const suggested = own?.type === type ? payloadFor(own) : (payloads[0] ?? {});
    const fire = (event: SubmitEvent): void => {
      event.preventDefault();
      const given = [...new FormData(event.target as HTMLFormElement)].flatMap(([field, text]) => {
        // An encounter may ask for the text "7".
        const value = payloads.some((payload) => payload[field] === text) ? text : parseScalar(String(text));
        return value === undefined ? [] : [[field, value]];
      });
      session.fire(type, Object.fromEntries(given));
    };
    return html`<form class="trigger" aria-label="Fire a trigger" @submit=${fire}>
      <label>Trigger <select @change=${this.#onPick}>
        ${types.map((each) => html`<option .selected=${live(each === type)}>${each}</option>`)}
      </select></label>
      ${keyed(
        JSON.stringify([type, suggested]),
        fields.map(
          (field) => html`<label>${field} <input name=${field} value=${suggested[field] ?? ''}></label>`,
        ),
      )}
      <button>Fire</button>
    </form>`;
  }
}
