import { html, nothing, type TemplateResult, unsafeCSS } from 'lit';
import { emit, findPart } from '../hud/element.ts';
import { say } from '../hud/frame-strings.ts';
import type { Hud } from '../hud/hud.ts';
import { CHEVRON, icon } from '../hud/icons.ts';
import { load } from '../hud/lazy.ts';
import { LazyElement, type View } from '../hud/lazy-element.ts';
import { focus, focused, hasFocus } from '../input/focus.ts';
import { keepFocus } from '../input/pointer.ts';
import { type Press, receivePresses, SHORTCUT_PROPERTIES, tryShortcut } from '../input/presses.ts';
import { modalPanel } from '../overlay/panel.ts';
import styles from './journal-list.css?inline';

const BOOK = 'M5 19V5a2 2 0 0 1 2-2h12v18H7a2 2 0 0 1 0-4h12M9 8h6';

/**
 * The objectives with their steps, and then the journal, newest first, with filters and unread marks. A click on an entry opens its article.
 *
 * @slot empty - Shown while the journal has no entry.
 * @fires waylore-toggle - The player has collapsed or expanded it.
 * @csspart panel - The card.
 * @csspart toggle - The button that collapses it.
 * @csspart badge - The count of unread entries.
 * @csspart filter - One filter.
 * @csspart body - What scrolls.
 * @csspart entry - One entry. All have one height.
 * @csspart count - How often an entry was made, if more than once.
 * @csspart time - An entry's time.
 * @csspart summary - An entry's summary.
 * @csspart label - An entry's category.
 * @csspart unread - The mark on an unread entry.
 * @csspart objectives - All the objectives.
 * @csspart objective - One of them. It has `data-status`.
 * @csspart heading - Its title, which folds it.
 * @csspart status - That it was completed, or failed.
 * @csspart steps - Its steps.
 * @csspart step - One step.
 * @csspart tick - A step's box.
 * @csspart detail - More about the present step.
 * @csspart link - The link to its article.
 * @csspart mark-read - The button that marks all as read.
 * @csspart filters - All the filters.
 * @csspart rows - The list of entries.
 * @csspart row - An entry's place in it.
 * @csspart line - An entry's first line.
 * @csspart details - Its category and tags.
 * @csspart empty - What shows where there is no entry.
 * @csspart excerpt - A noted section of a script.
 * @csspart header - The row above it.
 * @csspart back - The button that leaves it.
 * @csspart prose - Its text.
 * @csspart untranslated - The notice on one in another language.
 * @csspart tool - Each button that is only an icon.
 * @csspart icon - Each icon.
 * @csspart loading - What shows while something loads.
 * @csspart error - A failed load.
 */
export class JournalList extends LazyElement {
  static override styles = [LazyElement.styles, unsafeCSS(styles)];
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

  #opener: HTMLElement | null = null;
  /** Escape stays the game's while the journal is open only because it started so. */
  #isOpenedByPlayer = false;

  constructor() {
    super();
    receivePresses(this, {
      anywhere: (press) =>
        !modalPanel() && (tryShortcut(this, press, this.#onShortcut) || this.#closeOn(press)),
    });
  }

  /** Expands it and takes the focus, or collapses it and gives the focus back. */
  toggle(): void {
    if (this.collapsed) this.#enter();
    else this.#leave();
  }

  /** A keyboard or gamepad has no other way into a journal that is open already. */
  readonly #onShortcut = (): void => (hasFocus(this) ? this.toggle() : this.#enter());

  #collapse(collapsed: boolean): void {
    this.#isOpenedByPlayer = !collapsed;
    if (!!this.collapsed === collapsed) return;
    this.collapsed = collapsed;
    emit(this, 'waylore-toggle');
  }

  #closeOn({ key }: Press): boolean {
    const isInUse = hasFocus(this) || (this.#isOpenedByPlayer && !this.collapsed && !this.inline);
    const isOnTop = !this.hud?.lore.wiki.current && (hasFocus(this) || !focused()?.closest('dialog:modal'));
    const closes = key === 'Escape' && isInUse && isOnTop;
    const back = findPart(this, 'back');
    if (closes && back) back.click();
    else if (closes) this.#leave(!this.inline || this.#isOpenedByPlayer);
    return closes;
  }

  #enter(): void {
    this.#collapse(false);
    if (!hasFocus(this)) this.#opener = focused();
    focus(findPart(this, 'toggle'));
    this.updateComplete.then(() => focus(findPart(this, 'heading') ?? findPart(this, 'entry')));
  }

  #leave(collapses = true): void {
    if (collapses) this.#collapse(true);
    if (hasFocus(this)) {
      focused()?.blur();
      focus(this.#opener);
    }
    this.#opener = null;
  }

  protected override get needsView(): boolean {
    const lore = this.hud?.lore;
    return !this.collapsed && !!(lore?.journal.entries[0] ?? lore?.objectives.list[0]);
  }

  protected async loadView(): Promise<View> {
    return new (await load('entries')).Entries(this);
  }

  #drawContent(hud: Hud): unknown {
    if (this.needsView) return super.draw(hud) ?? this.placeholder(hud);
    return this.collapsed
      ? nothing
      : html`<slot name="empty"><p part="empty">${say(hud, 'noEntries')}</p></slot>`;
  }

  protected override draw(hud: Hud): TemplateResult {
    const { unreadCount } = hud.lore.journal;
    const badge =
      unreadCount > 0 ? html`<span part="badge" title=${say(hud, 'unread')}>${unreadCount}</span>` : nothing;
    return html`<section part="panel" aria-label=${say(hud, 'journal')} @mousedown=${keepFocus}>
      <button part="toggle" aria-expanded=${!this.collapsed} @click=${() => this.#collapse(!this.collapsed)}>${icon(BOOK)}${say(hud, 'journal')} ${badge}${icon(CHEVRON)}</button>
      ${this.#drawContent(hud)}
    </section>`;
  }
}
