import { autoUpdate, computePosition, flip, offset, shift } from '@floating-ui/dom';
import type { ArticleSummary, Release } from '@waylore/runtime';
import { html, nothing, unsafeCSS } from 'lit';
import { HudElement } from '../hud/element.ts';
import type { Hud } from '../hud/hud.ts';
import { Loading } from '../hud/loading.ts';
import { Layer, RANK } from '../overlay/layer.ts';
import { drawProse } from '../prose/body.ts';
import styles from './wiki-tooltip.css?inline';

const GAP_PIXELS = 8;

/** The summary of one article, beside what links to it. */
export class WikiTooltip extends HudElement {
  static override styles = [HudElement.styles, unsafeCSS(styles)];

  declare source: HTMLElement;
  declare ref: string;
  readonly #summary = new Loading<ArticleSummary>(this);
  #stopFollowing: Release | undefined;

  constructor() {
    super();
    new Layer(this, RANK.tooltip, () => this.#summary.settled);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#stopFollowing?.();
    this.#stopFollowing = undefined;
  }

  readonly #place = async (): Promise<void> => {
    // Under a link in a list, it would cover the next ones.
    const isListed = this.source.matches('li > [part=link]');
    const { x, y } = await computePosition(this.source, this, {
      strategy: 'fixed',
      placement: isListed ? 'left-start' : 'bottom-start',
      middleware: [
        offset(GAP_PIXELS),
        flip({ fallbackAxisSideDirection: 'end', crossAxis: false }),
        shift({ padding: GAP_PIXELS }),
      ],
    });
    Object.assign(this.style, { left: `${x}px`, top: `${y}px` });
  };

  protected override updated(): void {
    if (this.hud && this.#summary.settled) this.#stopFollowing ??= autoUpdate(this.source, this, this.#place);
  }

  protected draw(hud: Hud): unknown {
    const { wiki } = hud.lore;
    const title = wiki.title(this.ref);
    if (title === undefined) return nothing;
    const summary = this.#summary.want(hud, this.ref, () => wiki.summary(this.ref));
    return html`<section part="panel tooltip" aria-label=${title}>
      <div role="tooltip">
        <p part="title" dir="auto">${title}</p>
        <div dir="auto">${summary ? this.#drawSummary(hud, summary) : this.#summary.placeholder(hud)}</div>
      </div>
    </section>`;
  }

  /** The opening paragraph has the links. An authored summary that says something else goes above it. */
  #drawSummary(hud: Hud, { text, lead = [] }: ArticleSummary): unknown {
    const prose = drawProse(this, hud, this.ref, lead);
    const squeeze = (words: string): string => words.replace(/[\s…]/g, '');
    const isRepeated = squeeze(prose.textContent ?? '').startsWith(squeeze(text));
    return html`${isRepeated ? nothing : html`<p part="summary">${text}</p>`}${prose}`;
  }
}
