import { html, nothing, type TemplateResult } from 'lit';
import type { Effect } from './effects.ts';
import type { LogEntry } from './play.ts';
import type { Session } from './session.ts';

/** Of one move. A trigger may have thousands of listeners. */
const MAX_EFFECTS = 20;
const VERBS = {
  set: 'Set',
  open: 'Started',
  trigger: 'Fired',
  choose: 'Chose',
  close: 'Closed',
  complete: 'Completed',
};

function drawEffect({ kind, text, why }: Effect): TemplateResult {
  return html`<li><b class="tag" data-kind=${kind}>${kind}</b> <span><code>${text}</code> ${why}</span></li>`;
}

/** What the writer has done and what came of it, the latest first. A click goes back to just after a move. */
export function drawLog(session: Session): TemplateResult {
  const { log } = session.play;
  const { opening, address } = session;
  function drawEntry({ move, title, to, effects }: LogEntry, index: number): TemplateResult {
    const isOwn = ({ text }: Effect): number => Number(text === address?.id);
    const shown = effects.toSorted((left, right) => isOwn(right) - isOwn(left)).slice(0, MAX_EFFECTS);
    const hasMoved = to && move.kind !== 'set' && !(move.kind === 'open' && move.node);
    const place = to?.id === (move.from?.id ?? address?.id) ? to?.node : `${to?.id}/${to?.node}`;
    const canReturn = index + 1 >= opening && index + 1 < log.length;
    return html`<li>
      <button aria-disabled=${!canReturn} title=${canReturn ? 'Go back to here' : nothing} @click=${() => canReturn && session.rewind(index + 1)}>
        <small>${VERBS[move.kind]}</small> <span dir="auto">${title}</span> ${hasMoved ? html`<code>→ ${place}</code>` : nothing}
      </button>
      ${shown[0] ? html`<ul>${shown.map(drawEffect)}</ul>` : nothing}
      ${effects.length > shown.length ? html`<p class="quiet">And ${effects.length - shown.length} more.</p>` : nothing}
    </li>`;
  }
  return html`<ol class="log" reversed>${log.map(drawEntry).reverse()}</ol>`;
}
