import { type CSSResult, nothing } from 'lit';
import { adopt, HudElement } from './element.ts';
import type { Hud } from './hud.ts';

const RETRY_MILLISECONDS = 3000;

export interface View {
  readonly styles: CSSResult;
  draw(hud: Hud): unknown;
  /** Drawn while there is no runtime. */
  drawAlone?(): unknown;
}

/** An element whose view loads when it is first needed. `updateComplete` waits for that. */
export abstract class LazyElement extends HudElement {
  #view: View | undefined;
  #retry: ReturnType<typeof setTimeout> | undefined;

  protected abstract loadView(): Promise<View>;

  protected get needsView(): boolean {
    return true;
  }

  protected override async scheduleUpdate(): Promise<void> {
    clearTimeout(this.#retry);
    try {
      if (!this.#view && this.isConnected && this.needsView) {
        this.#view = await this.loadView();
        adopt(this.shadowRoot, this.#view.styles);
      }
    } catch (error) {
      console.warn(error);
      this.#retry = setTimeout(() => this.requestUpdate(), RETRY_MILLISECONDS);
    }
    super.scheduleUpdate();
  }

  protected override render(): unknown {
    return (this.hud ? this.draw(this.hud) : this.#view?.drawAlone?.()) ?? nothing;
  }

  /** Undefined where the view has failed to load. */
  protected draw(hud: Hud): unknown {
    return this.#view?.draw(hud);
  }
}
