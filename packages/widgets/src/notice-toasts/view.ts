import type { Line, Notice } from '@waylore/runtime';
import { html, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import type { Hud } from '../hud/hud.ts';
import { CLOSE, iconButton } from '../hud/icons.ts';
import type { View } from '../hud/lazy-element.ts';
import { isScript } from '../hud/scripts.ts';
import { drawName } from '../hud/speaker.ts';
import { categoryName, say } from '../hud/strings.ts';
import { Summaries } from '../hud/summaries.ts';
import { viewStyles } from '../hud/view-styles.ts';
import { keepFocus } from '../input/pointer.ts';
import { receivePresses } from '../input/presses.ts';
import { Layer, RANK } from '../overlay/layer.ts';
import { expireNotices } from './expiry.ts';
import css from './notice-toasts.css?inline';
import type { NoticeToasts } from './notice-toasts.ts';

const DEFAULT_LIMIT = 4;

const styles = viewStyles(css);

const STATUS_WORDS = { active: 'objective', done: 'done', failed: 'objectiveFailed' } as const;

function kindOf(hud: Hud, { kind, category, status }: Notice): string | undefined {
  if (status) return say(hud, STATUS_WORDS[status]);
  if (kind === 'encounter') return category && categoryName(hud, category);
  return say(hud, kind === 'hint' ? 'hint' : 'unlocked');
}

function drawLine(hud: Hud, { kind, speaker, text }: Line): TemplateResult {
  return html`${drawName(hud, speaker)}<span part="text" dir="auto" data-kind=${kind}>${text}</span>`;
}

export function createView(host: NoticeToasts): View {
  const summaries = new Summaries(host);
  // Always in place: a screen reader announces only what enters a live region that it already knows.
  new Layer(host, RANK.notice, () => true);

  /** Later notices wait their turn. Barks have a queue of their own, since one that comes late makes no sense. */
  function shown(): readonly Notice[] {
    const all = host.hud?.lore.notices.current ?? [];
    // A bark has no lines until its script has loaded.
    const queues = [all.filter(({ lines }) => !lines), all.filter(({ lines }) => lines?.length)];
    const due = queues.flatMap((queue) => queue.slice(0, host.limit ?? DEFAULT_LIMIT));
    return all.filter((notice) => due.includes(notice));
  }

  function drawNews(hud: Hud, notice: Notice, dismiss: () => void): TemplateResult {
    const { text, contentId = '', status } = notice;
    const { title, text: summary } = summaries.get(hud.lore.wiki, contentId);
    const label = kindOf(hud, notice);
    const link = isScript(hud, contentId)
      ? html`<b>${title}</b>`
      : title && html`<a part="link" href="#" data-article=${contentId} @click=${dismiss}>${title}</a>`;
    const words = text && html`<span part="text" dir="auto">${text}</span>`;
    const rest = status
      ? [link, words]
      : words
        ? [words, link]
        : [link, html`<span part="summary" dir="auto">${summary}</span>`];
    return html`${label && html`<span part="label">${label}</span>`}${rest}`;
  }

  function drawNotice(hud: Hud, notice: Notice): TemplateResult {
    const { id, kind, category, status, lines } = notice;
    const dismiss = (): void => hud.lore.notices.dismiss(id);
    const portrait = lines?.find(({ speaker }) => speaker?.portrait)?.speaker?.portrait;
    return html`<div part="panel toast" data-kind=${kind} data-category=${category ?? nothing} data-status=${status ?? nothing}>
      ${portrait && html`<img part="portrait" src=${portrait} alt="">`}
      <div part="words">${lines?.map((line) => drawLine(hud, line)) ?? drawNews(hud, notice, dismiss)}</div>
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
