import type { Autosave, ErrorCode, Replaced } from '@waylore/runtime';
import { html, nothing, type TemplateResult } from 'lit';
import type { Hud } from '../hud/hud.ts';
import { CHEVRON, CLOSE, iconButton } from '../hud/icons.ts';
import type { View } from '../hud/lazy-element.ts';
import { say, type UiStrings } from '../hud/strings.ts';
import { viewStyles } from '../hud/view-styles.ts';
import { keepFocus } from '../input/pointer.ts';
import { receivePresses } from '../input/presses.ts';
import { keepWithinReach } from '../overlay/within-reach.ts';
import css from './save-notice.css?inline';
import type { SaveNotice } from './save-notice.ts';

const styles = viewStyles(css);

const CAUSES: Partial<Record<ErrorCode, keyof UiStrings>> = {
  'store-conflict': 'saveConflict',
  'save-corrupt': 'saveDamaged',
  'save-newer': 'saveNewer',
};

/** A press that cannot be undone. */
interface Destroy {
  readonly label: keyof UiStrings;
  readonly warning: keyof UiStrings;
  act(): unknown;
}

/** The problems that the player has folded, and the games that they have closed, for as long as the page lives. */
const putAway = new WeakSet<object>();

function download({ at, save }: Replaced): void {
  const href = URL.createObjectURL(new Blob([String(save)]));
  Object.assign(document.createElement('a'), { href, download: `save-${at}.txt` }).click();
  URL.revokeObjectURL(href);
}

export function createView(host: SaveNotice): View {
  /** What a press that cannot be undone is about, while it waits for a second one. */
  let doubted: object | undefined;
  let isBusy = false;

  function fold(subjects: readonly object[]): void {
    for (const subject of subjects) if (!putAway.delete(subject)) putAway.add(subject);
    doubted = undefined;
    host.requestUpdate();
  }

  function action(hud: Hud, label: keyof UiStrings, act: () => unknown): TemplateResult {
    async function press({ detail }: MouseEvent): Promise<void> {
      // The second click of a double click would land on whatever has taken this button's place.
      if (isBusy || detail > 1) return;
      doubted = undefined;
      isBusy = true;
      host.requestUpdate();
      await act();
      isBusy = false;
      host.requestUpdate();
    }
    return html`<button part="action" aria-disabled=${isBusy} @click=${press}>${say(hud, label)}</button>`;
  }

  /** The way back takes the place of the button that asked, and so gets a repeated key. */
  function drawRow(
    hud: Hud,
    subject: object,
    text: string,
    actions: unknown[],
    destroy?: Destroy,
  ): TemplateResult {
    const isAsking = destroy && doubted === subject;
    function ask(): void {
      doubted = subject;
    }
    const buttons = isAsking
      ? [action(hud, destroy.label, destroy.act), action(hud, 'cancel', () => {})]
      : [...actions, destroy && action(hud, destroy.label, ask)];
    return html`<p part="text">${isAsking ? say(hud, destroy.warning) : text}</p><div part="actions">${buttons}</div>`;
  }

  function drawProblem(hud: Hud, autosave: Autosave, problem: { code: ErrorCode }): TemplateResult {
    const cause = CAUSES[problem.code];
    const actions = [
      autosave.other ? action(hud, 'loadOther', autosave.loadOther) : action(hud, 'tryAgain', autosave.flush),
    ];
    if (cause) actions.unshift(action(hud, 'keepThis', autosave.overwrite));
    const destroy: Destroy = { label: 'saveAnyway', warning: 'saveAnywayWarning', act: autosave.overwrite };
    const text = say(hud, cause ?? (autosave.blind ? 'saveUnread' : 'saveFailed'));
    return drawRow(hud, problem, text, actions, autosave.blind ? destroy : undefined);
  }

  function drawReplaced(hud: Hud, autosave: Autosave, game: Replaced): TemplateResult {
    const time = new Date(game.at).toLocaleString([], {
      dateStyle: 'medium',
      timeStyle: 'medium',
    });
    const recover =
      typeof game.save === 'string'
        ? action(hud, 'download', () => download(game))
        : action(hud, 'bringBack', () => autosave.bringBack(game));
    const destroy: Destroy = { label: 'delete', warning: 'deleteWarning', act: () => autosave.discard(game) };
    return drawRow(hud, game, say(hud, 'setAside', { time }), [recover], destroy);
  }

  function draw(hud: Hud): unknown {
    const { autosave } = hud.lore;
    const problem = autosave?.problem;
    // Deleting a game that was set aside may make room in a store that is full.
    const games =
      autosave?.replaced.filter((game) => (problem ? !CAUSES[problem.code] : !putAway.has(game))) ?? [];
    if (!autosave || (!problem && games.length === 0)) return nothing;
    const isFolded = !!problem && putAway.has(problem);
    const tool = problem
      ? iconButton('fold', CHEVRON, say(hud, isFolded ? 'expand' : 'collapse'), () => fold([problem]))
      : iconButton('fold', CLOSE, say(hud, 'close'), () => fold(games));
    const rows = [
      problem && drawProblem(hud, autosave, problem),
      games.map((game) => drawReplaced(hud, autosave, game)),
    ];
    return html`<dialog><section part="panel" role="alert" data-problem=${problem?.code ?? nothing} ?data-folded=${isFolded} @mousedown=${keepFocus}>
      <div part="header"><strong part="title">${say(hud, problem ? 'notSaving' : 'saving')}</strong>${tool}</div>
      ${isFolded ? nothing : html`<div part="body">${rows}</div>`}
    </section></dialog>`;
  }

  receivePresses(host, {});
  keepWithinReach(host);
  return { styles, draw };
}
