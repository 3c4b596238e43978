import { html, type ReactiveControllerHost, type TemplateResult } from 'lit';
import { say } from './frame-strings.ts';
import type { Hud } from './hud.ts';

/** Says that something is loading or, given a way to retry, that it has failed to. */
export function drawPlaceholder(hud: Hud, retry: (() => void) | undefined): TemplateResult {
  if (!retry) return html`<p part="loading" role="status">${say(hud, 'loading')}</p>`;
  return html`<div part="error" role="alert">${say(hud, 'loadFailed')} <button @click=${retry}>${say(hud, 'retry')}</button></div>`;
}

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
