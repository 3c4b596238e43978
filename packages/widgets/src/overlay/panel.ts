import type { Release } from '@waylore/runtime';
import { emit } from '../hud/element.ts';
import { descendants, focus, focused, hasFocus } from '../input/focus.ts';
import { withoutTooltips } from '../wiki-tooltip/offer.ts';
import { type Floating, Layer, RANK } from './layer.ts';

export interface PanelOptions {
  /** Whether it takes every press while it is open, wherever the focus is. */
  readonly modal?: boolean;
  /** Whether it has anything to show. Where that holds no `<dialog>`, it floats without taking input. */
  isWanted(): unknown;
  /** Selects where the focus goes in it. */
  readonly entrance: string;
  dismiss(): void;
}

/** In the order of their opening. */
export const openPanels: Panel[] = [];
/** What had the focus before any panel took it. */
let origin: HTMLElement | null = null;

export function modalPanel(): Panel | undefined {
  return openPanels.findLast(({ isModal }) => isModal);
}

/**
 * A layer that holds a `<dialog>` and takes the player's input. The dialog is not opened as a modal one,
 * which would make a panel beside it inert, unless nothing else lets it take clicks.
 */
export class Panel extends Layer {
  readonly #options: PanelOptions;
  #opener: HTMLElement | null = null;
  #hadFocus = false;
  #opened: AbortController | undefined;
  #releaseInput: Release | undefined;

  constructor(host: Floating, options: PanelOptions) {
    super(host, RANK.panel, options.isWanted);
    this.#options = options;
    for (const type of ['focusin', 'focusout']) {
      host.addEventListener(type, () => queueMicrotask(() => this.#captureInput()));
    }
  }

  get isModal(): boolean {
    return !!this.#options.modal && !this.host.inline;
  }

  get dialog(): HTMLDialogElement | null | undefined {
    return this.host.shadowRoot?.querySelector('dialog');
  }

  dismiss(): void {
    this.#options.dismiss();
  }

  /** For the dialog's `close` event. The system can close a modal one, as Android's back gesture does. */
  readonly onClose = (): void => {
    if (this.dialog?.open !== false) return;
    this.lift();
    this.dismiss();
  };

  /** Whether it took the focus. */
  enter(): boolean {
    const entrance = descendants(this.host).find((element) => element.matches(this.#options.entrance));
    return focus(entrance) || focus(this.dialog);
  }

  hostUpdate(): void {
    this.#hadFocus = hasFocus(this.host);
    if (!this.#opened) this.#opener = focused();
  }

  override hostUpdated(): void {
    super.hostUpdated();
    if (!this.dialog) this.#close();
    else if (!this.#opened) this.#open();
    else if (this.#hadFocus && !hasFocus(this.host)) this.enter();
  }

  override hostDisconnected(): void {
    super.hostDisconnected();
    this.#close();
  }

  override lift(): void {
    const dialog = this.dialog;
    const inside = hasFocus(this.host) ? focused() : undefined;
    // The focus lingers for a moment in what has just become inert.
    inside?.blur();
    if (dialog?.matches(':modal')) dialog.close();
    super.lift();
    if (!dialog) return;
    dialog.open = true;
    // All that is outside a fullscreen element or a modal dialog is inert, except a later modal dialog.
    if (!focus(dialog) && dialog.checkVisibility({ visibilityProperty: true })) {
      dialog.open = false;
      dialog.showModal();
    }
    if (!focus(inside)) this.enter();
  }

  #open(): void {
    const { host } = this;
    this.#opened = new AbortController();
    const { signal } = this.#opened;
    if (openPanels.push(this) === 1) origin = this.#opener;
    if (!host.inline) {
      const freePointer = (): void => document.exitPointerLock?.();
      if (this.isModal) document.addEventListener('pointerlockchange', freePointer, { signal });
      freePointer();
      this.raise();
      this.enter();
    }
    this.#captureInput();
    emit(host, 'waylore-open');
  }

  #close(): void {
    if (!this.#opened) return;
    this.#opened.abort();
    this.#opened = undefined;
    openPanels.splice(openPanels.indexOf(this), 1);
    this.#captureInput();
    if (focused() === document.body) withoutTooltips(() => this.#returnFocus());
    this.#opener = null;
    if (openPanels.length === 0) origin = null;
    emit(this.host, 'waylore-close');
  }

  #returnFocus(): void {
    const isBack = this.#opener !== document.body && focus(this.#opener);
    if (!isBack && !modalPanel()?.enter()) focus(origin);
  }

  #captureInput(): void {
    if (this.#opened && hasFocus(this.host)) this.#releaseInput ??= this.host.hud?.lore.captureInput();
    else {
      this.#releaseInput?.();
      this.#releaseInput = undefined;
    }
  }
}
