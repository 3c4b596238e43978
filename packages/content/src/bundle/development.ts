import { hasErrors } from '../diagnostics/settle.ts';
import type { Registry } from '../registry.ts';
import { type Bundle, createBundle } from './bundle.ts';

const KEPT_BUNDLES = 8;

/**
 * The development bundles of a project that is being edited. An open page still asks for the files that its
 * index named, so the latest few are kept, and the last that had no error.
 */
export class DevelopmentBundles {
  #registry: Registry | undefined;
  /** Newest first. */
  #recent: Bundle[] = [];
  #lastGood: Bundle | undefined;

  /** A file of the newest bundle that has it. It is made now. */
  async read(current: Registry, path: string): Promise<string | Uint8Array | undefined> {
    if (current !== this.#registry) {
      const bundle = createBundle(current, { development: true });
      this.#registry = current;
      this.#recent = [bundle, ...this.#recent].slice(0, KEPT_BUNDLES);
      if (!hasErrors(current.diagnostics)) this.#lastGood = bundle;
    }
    return [...this.#recent, this.#lastGood].find((bundle) => bundle?.has(path))?.get(path)?.();
  }
}
