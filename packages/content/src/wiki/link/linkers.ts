import { fold } from '../../files/paths.ts';
import { remembered } from '../../maps.ts';
import type { WikiPage } from '../identify/pages.ts';
import { type Links, referenceIn } from './check.ts';

/**
 * Tells which pages must be linked anew when another changes. It is made when first asked, and serves every
 * later revision of the wiki, so it may name a page that no longer has such a link.
 */
export class Linkers {
  /** Files, by `#` and the ID of an article that they link into, or `[` and a name that they ask for. */
  #files: Map<string, Set<string>> | undefined;

  /** The files that link to a place inside one of some articles, or have a wikilink to one of some titles. */
  find(ids: readonly string[], titles: readonly string[], links: ReadonlyMap<WikiPage, Links>): string[] {
    const keys = [...ids.map((id) => `#${id}`), ...titles.map((title) => `[${fold(title)}`)];
    if (keys.length > 0 && !this.#files) {
      this.#files = new Map();
      this.add(links);
    }
    return keys.flatMap((key) => [...(this.#files?.get(key) ?? [])]);
  }

  add(links: Iterable<[WikiPage, Links]>): void {
    const files = this.#files;
    if (!files) return;
    for (const [{ file, facts, metadata }, { targets }] of links) {
      const note = (key: string): unknown => remembered(files, key, () => new Set()).add(file);
      facts.references.forEach(({ anchor }, index) => {
        const target = targets[index];
        if (anchor && target?.kind === 'article') note(`#${target.id}`);
      });
      const values = [...metadata.related, metadata.cover ?? ''].map(referenceIn);
      for (const { path, syntax } of [...facts.references, ...values])
        if (syntax === 'wikilink') note(`[${fold(path)}`);
    }
  }
}
