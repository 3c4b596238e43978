import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { icon } from '../hud/icons.ts';
import type { Session } from './session.ts';

const UNDO = 'M9 14 4 9l5-5M4 9h10a6 6 0 0 1 0 12h-3';
const AGAIN = 'M20 4v6h-6M19.5 10A8 8 0 1 0 20 14';

interface Actions {
  setLocale(code: string): void;
  setMap(name: string | undefined): void;
}

function drawSelect(
  label: string,
  options: readonly (readonly [value: string, name: string])[],
  selected: string,
  pick: (value: string) => void,
): unknown {
  if (options.length < 2) return nothing;
  return html`<select aria-label=${label} title=${label} @change=${({ target }: Event) => pick((target as HTMLSelectElement).value)}>
    ${options.map(([value, name]) => html`<option value=${value} .selected=${live(value === selected)}>${name}</option>`)}
  </select>`;
}

export function drawToolbar(session: Session, { setLocale, setMap }: Actions): TemplateResult {
  const { content, play, address, subject, opening } = session;
  const { map = '' } = play.lore.encounters;
  const languages = content.index.locales.map(({ code, name }) => [code, name] as const);
  const maps = [...new Set(['', ...Object.keys(content.index.maps), map])];
  const kind = subject?.kind === 'encounter' ? `${subject.definition.level} encounter` : address?.kind;
  return html`<header>
    <h2><code>${subject?.id ?? address?.id}</code> <small>${kind}</small></h2>
    <button aria-disabled=${play.log.length <= opening} @click=${() => session.rewind(play.log.length - 1)}>${icon(UNDO)}Step back</button>
    <button aria-disabled=${!subject} title="From the start, with what you have set" @click=${() => session.restart()}>${icon(AGAIN)}Restart</button>
    ${drawSelect(
      'Map',
      maps.map((name) => [name, name || 'No map'] as const),
      map,
      (name) => setMap(name || undefined),
    )}
    ${drawSelect('Language', languages, content.locale.code, setLocale)}
    <slot name="tools"></slot>
  </header>`;
}
