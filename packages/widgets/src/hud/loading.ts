import type { ReactiveControllerHost, TemplateResult } from 'lit';
import type { Hud } from './hud.ts';
import { drawPlaceholder } from './placeholder.ts';

/** Something that an element shows once it has loaded. Of several requests, the last wins. */
export class Loading<Value> {
  value: Value | undefined;
  failed = false;
  readonly #host: ReactiveControllerHost;
  #request: { hud: Hud; subject: unknown; revision: string } | undefined;

  constructor(host: ReactiveControllerHost) {
    this.#host = host;
  }

  get settled(): boolean {
    return this.failed || this.value !== undefined;
  }

  /** Loads for a new subject. After an unlock, a new language or a new `detail` it loads again, behind what it has. */
  want(hud: Hud, subject: unknown, load: () => Promise<Value>, detail = ''): Value | undefined {
    const last = this.#request;
    const request = { hud, subject, revision: `${hud.lore.wiki.revision} ${detail}` };
    if (last?.hud !== hud || last.subject !== subject) this.clear();
    else if (last.revision === request.revision) return this.value;
    this.#request = request;
    const settle = (value?: Value): void => {
      if (this.#request !== request) return;
      this.value = value;
      this.failed = value === undefined;
      this.#host.requestUpdate();
    };
    load().then(settle, (error) => {
      console.warn(error);
      settle();
    });
    return this.value;
  }

  clear(): void {
    this.#request = this.value = undefined;
    this.failed = false;
  }

  readonly #retry = (): void => {
    this.clear();
    this.#host.requestUpdate();
  };

  /** What stands in the value's place. */
  placeholder(hud: Hud): TemplateResult {
    return drawPlaceholder(hud, this.failed ? this.#retry : undefined);
  }
}
