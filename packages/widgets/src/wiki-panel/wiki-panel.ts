import { html, nothing, unsafeCSS } from 'lit';
import { say } from '../hud/frame-strings.ts';
import type { Hud } from '../hud/hud.ts';
import { CLOSE, iconButton } from '../hud/icons.ts';
import { load } from '../hud/lazy.ts';
import { LazyElement, type View } from '../hud/lazy-element.ts';
import { receivePresses, SHORTCUT_PROPERTIES, tryShortcut } from '../input/presses.ts';
import { Panel } from '../overlay/panel.ts';
import styles from './wiki-panel.css?inline';

/**
 * A side dock that shows the wiki: articles, contents and search. It opens and closes with `lore.wiki`.
 *
 * @slot tools - More controls for the header.
 * @slot footer - Shown under the page.
 * @fires waylore-open - It has opened.
 * @fires waylore-close - It has closed.
 * @csspart panel - The dock.
 * @csspart header - The bar of tools.
 * @csspart tool - Each button in the bar.
 * @csspart search - The search field.
 * @csspart body - What scrolls.
 * @csspart title - The page's title.
 * @csspart cover - The article's cover.
 * @csspart tags - The article's tags.
 * @csspart untranslated - The notice on an article in another language.
 * @csspart prose - The article's body.
 * @csspart related - The related articles.
 * @csspart backlinks - The articles that link here.
 * @csspart link - A link in a list.
 * @csspart fold - A category or a range in the contents.
 * @csspart completion - How much the player has unlocked.
 * @csspart unread - The mark on a newly unlocked article.
 * @csspart result - A search result.
 * @csspart match - A word that search found, in a result or in its article.
 * @csspart more - The button that shows more results.
 * @csspart error - A failed load.
 * @csspart back - The button that goes back.
 * @csspart forward - The button that goes forward.
 * @csspart contents - The button that opens the contents.
 * @csspart close - The cross.
 * @csspart icon - Each icon.
 * @csspart field - The search field too.
 * @csspart tag - One tag.
 * @csspart references - The related articles, and the backlinks.
 * @csspart label - The heading of either.
 * @csspart links - A list of links.
 * @csspart folded - What a fold holds.
 * @csspart count - How many articles a category has.
 * @csspart tally - The words of the completion.
 * @csspart progress - Its bar.
 * @csspart results - The search results.
 * @csspart section - The heading that a result is under.
 * @csspart excerpt - A result's words.
 * @csspart empty - What shows where nothing is found.
 * @csspart loading - What shows while something loads.
 */
export class WikiPanel extends LazyElement {
  static override styles = [LazyElement.styles, unsafeCSS(styles)];
  static override properties = {
    ...SHORTCUT_PROPERTIES,
    side: { reflect: true },
    inline: { type: Boolean, reflect: true },
  };

  /** The edge that it docks at. It is `end` unless set: the right, in left-to-right text. */
  declare side: 'start' | 'end' | undefined;
  /** Lays it out in the flow of the page. */
  declare inline: boolean;
  /** The keys that toggle it, as `KeyboardEvent.key` names them, with spaces between. */
  declare keys: string;
  /** The gamepad button that toggles it, in the standard mapping. */
  declare gamepadButton: number | undefined;

  readonly #panel = new Panel(this, {
    isWanted: () => this.needsView,
    entrance: '[part=body]',
    dismiss: () => this.hud?.lore.wiki.close(),
  });

  constructor() {
    super();
    receivePresses(this, { anywhere: (press) => tryShortcut(this, press) });
  }

  /** Opens the contents, or closes the wiki. */
  toggle(): void {
    if (this.needsView) this.#panel.dismiss();
    else this.hud?.lore.wiki.open();
  }

  protected override get needsView(): boolean {
    return !!this.hud?.lore.wiki.current;
  }

  protected async loadView(): Promise<View> {
    // With the styles of every kind of block, so that no article shows without them.
    const [{ Dock }] = await Promise.all([load('dock'), load('rich')]);
    return new Dock(this, this.#panel);
  }

  protected override draw(hud: Hud): unknown {
    if (!this.needsView) return nothing;
    const content = super.draw(hud) ?? [
      iconButton('close', CLOSE, say(hud, 'close'), hud.lore.wiki.close),
      this.placeholder(hud),
    ];
    return html`<dialog part="panel" open tabindex="-1" aria-label=${say(hud, 'wiki')} @close=${this.#panel.onClose}>${content}</dialog>`;
  }
}
