import type { Cache } from '../files/cache.ts';
import { isMdx } from '../files/paths.ts';
import type { Segmented } from '../markdown/segments.ts';
import type { WikiPage } from '../wiki/identify/pages.ts';
import type { Wiki } from '../wiki/wiki.ts';

const CACHE_NAME = 'segments';

function keyOf({ digest, file }: WikiPage): string {
  return isMdx(file) ? `${digest}x` : digest;
}

/** Gives the segments of pages, parsing only content that it has not met in this run or an earlier one. */
export class Segmenter {
  #cache: Cache | undefined;
  #known: Map<string, Segmented | null> | undefined;
  #isSaved = true;

  constructor(cache: Cache | undefined) {
    this.#cache = cache;
  }

  /** Null for a page that is past a limit, which is reported as it is read. */
  async of(page: WikiPage, { snippets }: Wiki): Promise<Segmented | null> {
    this.#known ??= new Map(JSON.parse(this.#cache?.read(CACHE_NAME) ?? '[]'));
    let found = this.#known.get(keyOf(page));
    if (found === undefined) {
      const { plainText, segment } = await import('../markdown/segments.ts');
      found = await segment(plainText(page.bytes), snippets.parseOptions, isMdx(page.file)).catch(() => null);
      this.#known.set(keyOf(page), found);
      this.#isSaved = false;
    }
    return found;
  }

  /** For the compiles after an edit, each of which would otherwise store every page again. */
  inMemory(): this {
    this.#cache = undefined;
    return this;
  }

  /** Stores those of a wiki's pages for the next run, and forgets all others. */
  save({ pages }: Wiki): void {
    if (this.#isSaved || !this.#cache) return;
    this.#isSaved = true;
    const present = new Set(pages.map(keyOf));
    this.#known = new Map([...(this.#known ?? [])].filter(([key]) => present.has(key)));
    this.#cache?.write(CACHE_NAME, JSON.stringify([...this.#known]));
  }
}
