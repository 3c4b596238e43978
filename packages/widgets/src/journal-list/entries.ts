import type { Journal, JournalEntry } from '@waylore/runtime';
import { html, nothing, type ReactiveController, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { findPart } from '../hud/element.ts';
import type { Hud } from '../hud/hud.ts';
import { iconButton } from '../hud/icons.ts';
import type { View } from '../hud/lazy-element.ts';
import { isScript } from '../hud/scripts.ts';
import { categoryName, say } from '../hud/strings.ts';
import { Summaries } from '../hud/summaries.ts';
import { drawUnread } from '../hud/unread.ts';
import { viewStyles } from '../hud/view-styles.ts';
import { descendants, focus, focused, hasFocus, moveFocus } from '../input/focus.ts';
import { type Press, receivePresses } from '../input/presses.ts';
import css from './entries.css?inline';
import { Excerpt } from './excerpt.ts';
import type { JournalList } from './journal-list.ts';
import objectivesCss from './objectives.css?inline';
import { drawObjectives } from './objectives.ts';
import { type Filter, NO_FILTER, Selection } from './selection.ts';

const TICKS = 'm2 13 5 5L18 7m-5 11 9-9';
/** Rows are drawn in a window that moves by this many, with as many again on either side. */
const STRIDE = 10;

const styles = viewStyles(css + objectivesCss);

/** The journal's filters and rows. Only the rows near the viewport exist. */
export class Entries implements View, ReactiveController {
  readonly styles = styles;
  readonly #host: JournalList;
  readonly #selection = new Selection();
  readonly #summaries: Summaries;
  readonly #excerpt: Excerpt;
  /** The rows that are drawn, counted from the newest. */
  #window = { start: 0, size: 3 * STRIDE };
  #isScrolled = false;
  #arrived = 0;

  constructor(host: JournalList) {
    this.#host = host;
    this.#summaries = new Summaries(host);
    this.#excerpt = new Excerpt(host);
    host.addController(this);
    receivePresses(host, { inside: this.#onPress });
  }

  /** Keeps the rows that the player has scrolled to in place, as new ones arrive above them. */
  hostUpdated(): void {
    const body = this.#arrived > 0 ? findPart(this.#host, 'body') : undefined;
    if (body) body.scrollTop += (this.#arrived * body.scrollHeight) / this.#selection.entries.length;
    this.#arrived = 0;
  }

  #follow(journal: Journal): void {
    const { entries } = this.#selection;
    const known = entries.length;
    this.#selection.follow(journal);
    // A list that is made anew or moved is at its top again, with no scroll event.
    this.#isScrolled &&= !!findPart(this.#host, 'body')?.scrollTop;
    if (this.#isScrolled) this.#arrived = entries.length - known;
    else this.#window.start = 0;
  }

  readonly #onPress = ({ key }: Press): boolean => {
    const moves = !!focused()?.closest('[part=rows], [part=objectives]') && /^Arrow(Up|Down)$/.test(key);
    if (moves) moveFocus(descendants(this.#host), key === 'ArrowUp');
    return moves;
  };

  readonly #onScroll = ({ target }: Event): void => {
    const { scrollTop, scrollHeight, clientHeight } = target as Element;
    this.#isScrolled = scrollTop > 0;
    const rowHeight = scrollHeight / this.#selection.entries.length;
    const start = Math.max(0, Math.floor(scrollTop / rowHeight / STRIDE) - 1) * STRIDE;
    const size = Math.ceil(clientHeight / rowHeight) + 3 * STRIDE;
    if (start === this.#window.start && size === this.#window.size) return;
    this.#window = { start, size };
    this.#host.requestUpdate();
  };

  #narrow(change: Filter): void {
    this.#selection.narrow(change);
    findPart(this.#host, 'body')?.scrollTo(0, 0);
    this.#host.requestUpdate();
  }

  #drawFilters(hud: Hud): TemplateResult {
    const { filter, categories, tags } = this.#selection;
    const chip = (label: string, isOn: boolean | undefined, change: Filter): TemplateResult =>
      html`<button part="filter" aria-pressed=${!!isOn} @click=${() => this.#narrow(change)}>${label}</button>`;
    const onTag = (event: Event): void => this.#narrow({ tag: (event.target as HTMLSelectElement).value });
    return html`<div part="filters">
      ${chip(say(hud, 'all'), !Object.values(filter).some(Boolean), NO_FILTER)}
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

  /** Gives the function that puts the list back where it is now, with the focus if it has that. */
  #placeKeeper(entry: string): () => void {
    const host = this.#host;
    const [top, hadFocus] = [findPart(host, 'body')?.scrollTop ?? 0, hasFocus(host)];
    return async () => {
      const body = findPart(host, 'body');
      body?.scrollTo(0, top);
      body?.dispatchEvent(new Event('scroll'));
      await host.updateComplete;
      if (hadFocus) focus(descendants(host).find(({ dataset }) => dataset.entry === entry));
    };
  }

  #drawEntry(hud: Hud, entry: JournalEntry, row: number): TemplateResult {
    const { wiki, journal } = hud.lore;
    const { id, contentId, category, tags, timeTick, count = 1 } = entry;
    const { title, text } = this.#summaries.get(wiki, contentId);
    const open = (): void => {
      journal.markRead(id);
      if (!wiki.has(contentId)) return;
      if (isScript(hud, contentId)) this.#excerpt.open(contentId, title ?? '', this.#placeKeeper(id));
      else wiki.open(contentId);
    };
    return html`<li part="row" aria-posinset=${row + 1} aria-setsize=${this.#selection.entries.length}>
      <button part="entry" data-entry=${id} data-category=${category} @click=${open}>
        <span part="line"><b>${title ?? say(hud, 'missingEntry')}</b>
          ${count > 1 ? html`<span part="count">${say(hud, 'times', { count })}</span>` : nothing}
          ${drawUnread(hud, journal.isUnread(id))}
          <span part="time">${this.#host.formatTime?.(timeTick) ?? say(hud, 'time', { tick: Math.round(timeTick) })}</span></span>
        <span part="summary" dir="auto">${text}</span>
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

  draw(hud: Hud): TemplateResult {
    const { journal } = hud.lore;
    const excerpt = this.#excerpt.draw(hud);
    if (excerpt) return excerpt;
    this.#follow(journal);
    this.#host.toggleAttribute('objectives', hud.lore.objectives.list.length > 0);
    const markRead = iconButton(
      'mark-read',
      TICKS,
      say(hud, 'markAllRead'),
      () => journal.markRead(),
      journal.unreadCount > 0,
    );
    const entries = journal.entries[0] && [markRead, this.#drawFilters(hud), this.#drawRows(hud)];
    return html`${drawObjectives(hud, this.#summaries)}${entries}`;
  }
}
