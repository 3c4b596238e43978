import type { Notice } from '@waylore/runtime';
import { html, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import type { Hud } from '../hud/hud.ts';
import { CLOSE, iconButton } from '../hud/icons.ts';
import type { View } from '../hud/lazy-element.ts';
import { categoryName, say } from '../hud/strings.ts';
import { Summaries } from '../hud/summaries.ts';
import { viewStyles } from '../hud/view-styles.ts';
import { keepFocus } from '../input/pointer.ts';
import { receivePresses } from '../input/presses.ts';
import { Layer, RANK } from '../overlay/layer.ts';
import { expireNotices } from './expiry.ts';
import css from './notice-toasts.css?inline';
import type { NoticeToasts } from './notice-toasts.ts';

/** Later notices wait their turn, and their time starts when they show. */
const MAX_SHOWN = 4;

const styles = viewStyles(css);

function kindOf(hud: Hud, { kind, category }: Notice): string | undefined {
  if (kind === 'encounter') return category && categoryName(hud, category);
  return say(hud, kind === 'hint' ? 'hint' : 'unlocked');
}

export function createView(host: NoticeToasts): View {
  const summaries = new Summaries(host);
  // Always in place: a screen reader announces only what enters a live region that it already knows.
  new Layer(host, RANK.notice, () => true);
  const shown = (): readonly Notice[] => host.hud?.lore.notices.current.slice(0, MAX_SHOWN) ?? [];

  function drawNotice(hud: Hud, notice: Notice): TemplateResult {
    const { wiki, notices } = hud.lore;
    const { id, kind, text, contentId = '' } = notice;
    const { title, text: summary } = summaries.get(wiki, contentId);
    const label = kindOf(hud, notice);
    const dismiss = (): void => notices.dismiss(id);
    const link =
      title && html`<a part="link" href="#" data-article=${contentId} @click=${dismiss}>${title}</a>`;
    return html`<div part="panel toast" data-kind=${kind} data-category=${notice.category ?? nothing}>
      <div part="words">
        ${label && html`<span part="label">${label}</span>`}
        ${text ? html`<span part="text" dir="auto">${text}</span>${link}` : html`${link}<span part="summary" dir="auto">${summary}</span>`}
      </div>
      ${iconButton('dismiss', CLOSE, say(hud, 'dismiss'), dismiss)}
    </div>`;
  }

  expireNotices(host, shown);
  receivePresses(host, {});

  return {
    styles,
    draw: (
      hud,
    ) => html`<div part="stack" role="status" aria-live="polite" aria-atomic="false" aria-label=${say(hud, 'notices')} ?data-coached=${!!hud.lore.tutorial.step} @mousedown=${keepFocus}>
      ${repeat(
        shown(),
        ({ id }) => id,
        (notice) => drawNotice(hud, notice),
      )}
    </div>`,
  };
}
