import type { Wiki } from '@waylore/runtime';
import type { ReactiveControllerHost } from 'lit';

/** The summaries that an element shows. Each loads when first asked for, and the element then draws again. */
export class Summaries {
  readonly #host: ReactiveControllerHost;
  readonly #texts = new Map<string, string>();
  #basis: readonly [Wiki?, number?] = [];

  constructor(host: ReactiveControllerHost) {
    this.#host = host;
  }

  /** Empty until it has loaded. After a failure, the next render asks again. */
  get(wiki: Wiki, ref: string): string {
    if (this.#basis[0] !== wiki || this.#basis[1] !== wiki.revision) {
      this.#basis = [wiki, wiki.revision];
      this.#texts.clear();
    }
    const basis = this.#basis;
    if (!this.#texts.has(ref) && wiki.has(ref)) {
      this.#texts.set(ref, '');
      wiki.summary(ref).then(
        ({ text }) => {
          if (this.#basis === basis) this.#texts.set(ref, text);
          this.#host.requestUpdate();
        },
        () => this.#texts.delete(ref),
      );
    }
    return this.#texts.get(ref) ?? '';
  }
}
