import { type CSSResult, nothing, type TemplateResult } from 'lit';
import { adopt, HudElement } from './element.ts';
import type { Hud } from './hud.ts';
import { drawPlaceholder } from './placeholder.ts';

const RETRY_MILLISECONDS = 3000;

export interface View {
  readonly styles: CSSResult;
  draw(hud: Hud): unknown;
  /** Drawn while there is no runtime. */
  drawAlone?(): unknown;
}

/**
 * An element whose view loads when it is first needed. `updateComplete` waits for that, but the element's
 * frame does not, so that it takes the player's input from the first moment.
 */
export abstract class LazyElement extends HudElement {
  #view: View | undefined;
  #loading: Promise<void> | undefined;
  /** Tries again. Defined once a load has failed. */
  #retry: (() => void) | undefined;

  protected abstract loadView(): Promise<View>;

  protected get needsView(): boolean {
    return true;
  }

  async #load(): Promise<void> {
    try {
      this.#view = await this.loadView();
      adopt(this.shadowRoot, this.#view.styles);
    } catch (error) {
      console.warn(error);
      const failed = this.#loading;
      this.#retry = () => {
        if (this.#loading === failed) this.#loading = undefined;
        this.requestUpdate();
      };
      setTimeout(this.#retry, RETRY_MILLISECONDS);
    }
    this.requestUpdate();
  }

  protected override willUpdate(): void {
    if (this.isConnected && this.needsView) this.#loading ??= this.#load();
  }

  protected override async getUpdateComplete(): Promise<boolean> {
    await super.getUpdateComplete();
    await this.#loading;
    return super.getUpdateComplete();
  }

  protected override render(): unknown {
    return (this.hud ? this.draw(this.hud) : this.#view?.drawAlone?.()) ?? nothing;
  }

  /** Undefined until the view has loaded. */
  protected draw(hud: Hud): unknown {
    return this.#view?.draw(hud);
  }

  /** What stands in the view's place. */
  protected placeholder(hud: Hud): TemplateResult {
    return drawPlaceholder(hud, this.#retry);
  }
}
