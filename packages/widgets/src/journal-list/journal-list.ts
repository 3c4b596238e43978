import type { JournalEntry } from '@waylore/runtime';
import { html, nothing, type TemplateResult, unsafeCSS } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { emit, findPart, HudElement } from '../hud/element.ts';
import type { Hud } from '../hud/hud.ts';
import { CHEVRON, icon, iconButton } from '../hud/icons.ts';
import { categoryName, say } from '../hud/strings.ts';
import { Summaries } from '../hud/summaries.ts';
import { descendants, focus, focused, hasFocus, moveFocus } from '../input/focus.ts';
import { keepFocus } from '../input/pointer.ts';
import { type Press, receivePresses, SHORTCUT_PROPERTIES, tryShortcut } from '../input/presses.ts';
import styles from './journal-list.css?inline';
import { type Filter, Selection } from './selection.ts';

const BOOK = 'M5 19V5a2 2 0 0 1 2-2h12v18H7a2 2 0 0 1 0-4h12M9 8h6';
const TICKS = 'm2 13 5 5L18 7m-5 11 9-9';
/** Rows are drawn in a window that moves by this many, with as many again on either side. */
const STRIDE = 10;

/**
 * The journal, newest first, with filters and unread marks. A click on an entry opens its article.
 *
 * @slot empty - Shown while the journal has no entry.
 * @fires waylore-toggle - The player has collapsed or expanded it.
 * @csspart panel - The card.
 * @csspart toggle - The button that collapses it.
 * @csspart badge - The count of unread entries.
 * @csspart filter - One filter.
 * @csspart body - What scrolls.
 * @csspart entry - One entry. All have one height.
 * @csspart time - An entry's time.
 * @csspart summary - An entry's summary.
 * @csspart label - An entry's category.
 * @csspart unread - The mark on an unread entry.
 */
export class JournalList extends HudElement {
  static override styles = [HudElement.styles, unsafeCSS(styles)];
  static override properties = {
    ...SHORTCUT_PROPERTIES,
    collapsed: { type: Boolean, reflect: true },
    inline: { type: Boolean, reflect: true },
    formatTime: { attribute: false },
  };

  /** Shows only its button, with the count of unread entries. */
  declare collapsed: boolean;
  /** Lays it out in the flow of the page. */
  declare inline: boolean;
  /** The keys that toggle it, as `KeyboardEvent.key` names them, with spaces between. */
  declare keys: string;
  /** The gamepad button that toggles it, in the standard mapping. */
  declare gamepadButton: number | undefined;
  /** Turns an entry's tick into the game's own time. */
  declare formatTime: ((tick: number) => string) | undefined;

  readonly #selection = new Selection();
  readonly #summaries = new Summaries(this);
  /** The rows that are drawn, counted from the newest. */
  #window = { start: 0, size: 3 * STRIDE };
  #opener: HTMLElement | null = null;

  constructor() {
    super();
    receivePresses(this, { anywhere: (press) => tryShortcut(this, press), inside: this.#onPress });
  }

  /** Expands it and takes the focus or, if it has that, collapses it and gives the focus back. */
  toggle(): void {
    const isLeaving = hasFocus(this) && !this.collapsed;
    this.#collapse(isLeaving);
    if (isLeaving) this.#leave();
    else {
      this.#opener = focused();
      this.updateComplete.then(() => focus(findPart(this, 'entry') ?? findPart(this, 'toggle')));
    }
  }

  #collapse(collapsed: boolean): void {
    if (!!this.collapsed === collapsed) return;
    this.collapsed = collapsed;
    this.#window.start = 0;
    emit(this, 'waylore-toggle');
  }

  #leave(): void {
    focused()?.blur();
    focus(this.#opener);
    this.#opener = null;
  }

  readonly #onPress = ({ key, code }: Press): boolean => {
    const body = findPart(this, 'body');
    if (key === 'Escape' && !this.hud?.lore.wiki.current) this.#leave();
    else if (code && body && hasFocus(body) && /^Arrow(Up|Down)$/.test(key)) {
      moveFocus(descendants(this), key === 'ArrowUp');
    } else return false;
    return true;
  };

  readonly #onScroll = ({ target }: Event): void => {
    const { scrollTop, scrollHeight, clientHeight } = target as Element;
    const rowHeight = scrollHeight / this.#selection.entries.length;
    const start = Math.max(0, Math.floor(scrollTop / rowHeight / STRIDE) - 1) * STRIDE;
    const size = Math.ceil(clientHeight / rowHeight) + 3 * STRIDE;
    if (start === this.#window.start && size === this.#window.size) return;
    this.#window = { start, size };
    this.requestUpdate();
  };

  #narrow(change: Filter): void {
    this.#selection.narrow(change);
    this.#window.start = 0;
    findPart(this, 'body')?.scrollTo(0, 0);
    this.requestUpdate();
  }

  #drawFilters(hud: Hud): TemplateResult {
    const { filter, categories, tags } = this.#selection;
    const chip = (label: string, isOn: boolean | undefined, change: Filter): TemplateResult =>
      html`<button part="filter" aria-pressed=${!!isOn} @click=${() => this.#narrow(change)}>${label}</button>`;
    const onTag = (event: Event): void => this.#narrow({ tag: (event.target as HTMLSelectElement).value });
    return html`<div part="filters">
      ${chip(say(hud, 'all'), !filter.category && !filter.unread, { category: undefined, unread: false })}
      ${chip(say(hud, 'unread'), filter.unread, { unread: !filter.unread })}
      ${[...categories].map((name) => {
        const isOn = filter.category === name;
        return chip(categoryName(hud, name), isOn, { category: isOn ? undefined : name });
      })}
      <select part="filter" aria-label=${say(hud, 'tag')} ?hidden=${tags.size === 0} @change=${onTag}>
        <option value="" .selected=${!filter.tag}>${say(hud, 'tag')}</option>
        ${[...tags].map((name) => html`<option value=${name}>#${name}</option>`)}
      </select>
    </div>`;
  }

  #drawEntry(hud: Hud, entry: JournalEntry, row: number): TemplateResult {
    const { wiki, journal } = hud.lore;
    const { id, contentId, category, tags, timeTick } = entry;
    function open(): void {
      journal.markRead(id);
      if (wiki.has(contentId)) wiki.open(contentId);
    }
    return html`<li part="row" aria-posinset=${row + 1} aria-setsize=${this.#selection.entries.length}>
      <button part="entry" data-category=${category} @click=${open}>
        <span part="line"><b>${wiki.title(contentId) ?? say(hud, 'missingEntry')}</b>
          ${journal.isUnread(id) ? html`<span part="unread" role="img" aria-label=${say(hud, 'unread')}></span>` : nothing}
          <span part="time">${this.formatTime?.(timeTick) ?? say(hud, 'time', { tick: Math.round(timeTick) })}</span></span>
        <span part="summary">${this.#summaries.get(wiki, contentId)}</span>
        <span part="details"><span part="label">${categoryName(hud, category)}</span> ${tags.map((tag) => `#${tag}`).join(' ')}</span>
      </button>
    </li>`;
  }

  #drawRows(hud: Hud): TemplateResult {
    const { entries } = this.#selection;
    if (entries.length === 0) return html`<p part="empty">${say(hud, 'noResults')}</p>`;
    const start = Math.min(this.#window.start, entries.length - 1);
    const rows = entries.slice(
      Math.max(0, entries.length - start - this.#window.size),
      entries.length - start,
    );
    return html`<div part="body" @scroll=${this.#onScroll}>
      <ul part="rows" .style=${`--_above:${start};--_count:${entries.length}`}>
        ${repeat(
          rows.reverse(),
          ({ id }) => id,
          (entry, index) => this.#drawEntry(hud, entry, start + index),
        )}
      </ul>
    </div>`;
  }

  protected draw(hud: Hud): TemplateResult {
    const { journal } = hud.lore;
    const { unreadCount } = journal;
    let content: unknown;
    if (!this.collapsed) {
      this.#selection.follow(journal);
      content =
        journal.entries.length > 0
          ? [this.#drawFilters(hud), this.#drawRows(hud)]
          : html`<slot name="empty"><p part="empty">${say(hud, 'noEntries')}</p></slot>`;
    }
    return html`<section part="panel" aria-label=${say(hud, 'journal')} @mousedown=${keepFocus}>
      <div part="header">
        <button part="toggle" aria-expanded=${!this.collapsed} @click=${() => this.#collapse(!this.collapsed)}>
          ${icon(BOOK)}${say(hud, 'journal')}
          ${unreadCount > 0 ? html`<span part="badge" title=${say(hud, 'unread')}>${unreadCount}</span>` : nothing}
          ${icon(CHEVRON)}
        </button>
        ${this.collapsed || unreadCount === 0 ? nothing : iconButton('mark-read', TICKS, say(hud, 'markAllRead'), () => journal.markRead())}
      </div>
      ${content}
    </section>`;
  }
}
