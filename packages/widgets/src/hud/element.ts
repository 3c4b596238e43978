import type { Release } from '@waylore/runtime';
import {
  type CSSResultGroup,
  LitElement,
  nothing,
  type PropertyDeclarations,
  type PropertyValues,
  unsafeCSS,
} from 'lit';
import { shieldPointer } from '../input/pointer.ts';
import { offerTooltip } from '../wiki-tooltip/offer.ts';
import { findHud, type Hud, PROVIDED, refresh } from './hud.ts';
import theme from './theme.css?inline';

/** Marks an element that another added in the game's place. */
export const STAND_IN = 'stand-in';

/** Finds its runtime, draws again when that changes, and lets go of it when it leaves the page. */
export abstract class HudElement extends LitElement {
  static override styles: CSSResultGroup = unsafeCSS(theme);
  static override properties: PropertyDeclarations = { hidden: { type: Boolean, noAccessor: true } };

  /** @internal Undefined while it is hidden or has no runtime. It then draws nothing and takes no input. */
  hud: Hud | undefined;
  #unsubscribe: Release | undefined;

  constructor() {
    super();
    shieldPointer(this);
  }

  readonly #attach = (): void => {
    const nearest = this.isConnected ? findHud(this) : undefined;
    if (!this.hasAttribute(STAND_IN)) nearest?.tags.add(this.localName);
    const hud = this.hidden ? undefined : nearest;
    if (hud === this.hud) return;
    this.#unsubscribe?.();
    this.hud?.elements.delete(this);
    this.hud = hud;
    this.#unsubscribe = hud?.lore.subscribe(() => this.requestUpdate());
    this.requestUpdate();
    if (!hud) return;
    hud.elements.add(this);
    refresh(hud);
  };

  override connectedCallback(): void {
    super.connectedCallback();
    addEventListener(PROVIDED, this.#attach);
    this.#attach();
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    removeEventListener(PROVIDED, this.#attach);
    this.#attach();
  }

  override attributeChangedCallback(name: string, old: string | null, value: string | null): void {
    super.attributeChangedCallback(name, old, value);
    if (name === 'hidden') this.#attach();
  }

  protected override createRenderRoot(): HTMLElement | DocumentFragment {
    const root = super.createRenderRoot();
    root.addEventListener('click', this.#followLink);
    root.addEventListener('auxclick', this.#followLink);
    root.addEventListener('focusin', offerTooltip);
    return root;
  }

  readonly #followLink = (event: Event): void => {
    const link = (event.target as Element).closest<HTMLElement>('a[data-article]');
    if (!link) return;
    event.preventDefault();
    if (event.type === 'click') this.hud?.lore.wiki.open(link.dataset.article, link.dataset.anchor);
  };

  protected override update(changed: PropertyValues): void {
    const content = this.hud?.lore.content;
    // A project with one language need not have named it, so the page's own stands.
    if (content && (content.index.locales.length > 1 || content.locale.dir === 'rtl')) {
      this.lang = content.locale.code;
      this.dir = content.locale.dir;
    }
    super.update(changed);
  }

  protected override render(): unknown {
    return this.hud ? this.draw(this.hud) : nothing;
  }

  protected abstract draw(hud: Hud): unknown;
}

export function emit(element: Element, type: keyof GlobalEventHandlersEventMap): void {
  element.dispatchEvent(new Event(type, { bubbles: true, composed: true }));
}

export function findPart(element: Element, name: string): HTMLElement | undefined {
  return element.shadowRoot?.querySelector<HTMLElement>(`[part~=${name}]`) ?? undefined;
}

/** Adds the styles of a part that loaded late. Adding them again does nothing. */
export function adopt(
  root: DocumentOrShadowRoot | null,
  { styleSheet }: { styleSheet?: CSSStyleSheet },
): void {
  if (styleSheet && !root?.adoptedStyleSheets.includes(styleSheet)) root?.adoptedStyleSheets.push(styleSheet);
}
