import { type CSSResult, nothing } from 'lit';
import { adopt, HudElement } from './element.ts';
import type { Hud } from './hud.ts';

const RETRY_MILLISECONDS = 2000;

export interface View {
  readonly styles: CSSResult;
  draw(hud: Hud): unknown;
  /** Drawn while there is no runtime. */
  drawAlone?(): unknown;
}

/** An element whose code loads when its tag is first used. `updateComplete` waits for that. */
export abstract class LazyElement extends HudElement {
  #view: View | undefined;

  protected abstract loadView(): Promise<View>;

  protected override async scheduleUpdate(): Promise<void> {
    try {
      this.#view ??= await this.loadView();
      adopt(this.shadowRoot, this.#view.styles);
    } catch (error) {
      console.error(error);
      setTimeout(() => this.isConnected && this.requestUpdate(), RETRY_MILLISECONDS);
    }
    super.scheduleUpdate();
  }

  protected override render(): unknown {
    return (this.hud ? this.draw(this.hud) : this.#view?.drawAlone?.()) ?? nothing;
  }

  protected draw(hud: Hud): unknown {
    return this.#view?.draw(hud);
  }
}
