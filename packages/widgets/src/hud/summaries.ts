import type { Summary, Wiki } from '@waylore/runtime';
import type { ReactiveControllerHost } from 'lit';

/** The summaries that an element shows. Each loads when first asked for, and the element then draws again. */
export class Summaries {
  readonly #host: ReactiveControllerHost;
  readonly #loaded = new Map<string, Partial<Summary>>();
  #basis: readonly [Wiki?, number?] = [];

  constructor(host: ReactiveControllerHost) {
    this.#host = host;
  }

  /** Only the article's title until it has loaded; a section then has its own. After a failure, the next render asks again. */
  get(wiki: Wiki, ref: string): Partial<Summary> {
    if (this.#basis[0] !== wiki || this.#basis[1] !== wiki.revision) {
      this.#basis = [wiki, wiki.revision];
      this.#loaded.clear();
    }
    const basis = this.#basis;
    if (!this.#loaded.has(ref) && wiki.has(ref)) {
      this.#loaded.set(ref, {});
      wiki.summary(ref).then(
        (summary) => {
          if (this.#basis === basis) this.#loaded.set(ref, summary);
          this.#host.requestUpdate();
        },
        () => this.#loaded.delete(ref),
      );
    }
    const { title = wiki.title(ref), text } = this.#loaded.get(ref) ?? {};
    return { title, text };
  }
}
