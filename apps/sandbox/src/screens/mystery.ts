import { html, type TemplateResult } from 'lit';
import { AsyncDirective, directive } from 'lit/async-directive.js';
import type { View } from '../hud/view.ts';

/** Loads the mystery when it is first shown, and takes it down when the screen changes. */
class Mystery extends AsyncDirective {
  #root: HTMLElement | undefined;
  #unmount: Promise<() => void> | undefined;

  render({ lore, flow }: View): HTMLElement {
    if (this.#root) return this.#root;
    const root = document.createElement('div');
    this.#root = root;
    this.#unmount = import('../world/index.ts').then(({ mountMystery }) =>
      mountMystery(root, { lore, onExit: () => flow.showTitle() }),
    );
    return root;
  }

  override disconnected(): void {
    this.#unmount?.then((unmount) => unmount());
  }
}

const mystery = directive(Mystery);

export function mysteryScreen(view: View): TemplateResult {
  return html`<div class="mystery-screen">${mystery(view)}</div>`;
}
