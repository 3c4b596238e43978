import { didYouMean, nearest } from '../../diagnostics/suggest.ts';
import { folderOf, follow, isHidden, nameOf, stemOf } from '../../files/paths.ts';
import { remembered } from '../../maps.ts';
import type { WikiPage } from '../identify/pages.ts';
import type { Resolver } from './resolver.ts';
import { destinationOf } from './spelling.ts';

/** Each guess compares against every name, so a wiki with thousands of wanted pages gets only so many. */
const MAX_GUESSES = 200;

/** Suggests what a broken reference may have meant. */
export class Hints {
  readonly #resolver: Resolver;
  readonly #guesses = new Map<string, string | undefined>();
  #names: Set<string> | undefined;

  constructor(resolver: Resolver) {
    this.#resolver = resolver;
  }

  forPath(typed: string, from: WikiPage, isWikilink: boolean): string | undefined {
    if (follow(folderOf(from.file), typed) === undefined)
      return 'Files outside the project are never published.';
    if (isHidden(typed)) return 'Dot-files, dot-folders and node_modules are never published.';
    const { vault, places } = this.#resolver;
    const name = stemOf(nameOf(typed.replace(/\/$/, '')));
    const [moved] = vault.byName(name, from);
    const [file] = moved === undefined ? vault.byName(this.#similarName(name) ?? '', from) : [moved];
    const target = file === undefined ? undefined : places.ofFile(file, from.locale);
    if (file === undefined || target === undefined || target.kind === 'private') return undefined;
    return `Did you mean "${isWikilink ? `[[${stemOf(nameOf(file))}]]` : destinationOf(from, target)}"?`;
  }

  forAnchor(anchor: string, { file, facts }: WikiPage): string | undefined {
    const ids = (): string[] => [...facts.headings.map(({ id }) => id), ...facts.ids].map((id) => `#${id}`);
    return this.#guess(`anchor ${file}#${anchor}`, () => didYouMean(`#${anchor}`, ids()));
  }

  forId(id: string, ids: ReadonlyMap<string, unknown>): string | undefined {
    return this.#guess(`id ${id}`, () => didYouMean(id, ids.keys()));
  }

  #similarName(name: string): string | undefined {
    return this.#guess(`name ${name}`, () => {
      this.#names ??= new Set(this.#resolver.vaultFiles().map(({ file }) => stemOf(nameOf(file))));
      return nearest(name, this.#names);
    });
  }

  #guess(key: string, make: () => string | undefined): string | undefined {
    return this.#guesses.size < MAX_GUESSES ? remembered(this.#guesses, key, make) : this.#guesses.get(key);
  }
}
