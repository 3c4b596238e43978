import { fold } from '../../files/paths.ts';
import type { Project } from '../../project/project.ts';
import type { Catalog } from '../identify/catalog.ts';

/** By language, the project's strings. */
export type StringsByLocale = ReadonlyMap<string, ReadonlyMap<string, string>>;

/** The string that translates the name of a category, a folder or a heading of the navigation. */
export function nameKeyOf(name: string): string {
  return `ui.category.${name}`;
}

/** What one language calls the groups of articles. */
export class Names {
  readonly locale: string;
  readonly #strings: ReadonlyMap<string, string> | undefined;
  readonly #navTitles: ReadonlyMap<string, string> | undefined;
  /** By the original's folded category. */
  readonly #renamed = new Map<string, string>();

  constructor(locale: string, project: Project, { entries }: Catalog, strings: StringsByLocale) {
    this.locale = locale;
    this.#navTitles = project.navTitles.get(locale);
    if (locale === project.locales[0].code) return;
    this.#strings = strings.get(locale);
    for (const { original, versions } of entries.values()) {
      const [name, own] = [original.metadata.category, versions.get(locale)?.metadata.category];
      if (name === undefined) continue;
      const given = this.#strings?.get(nameKeyOf(name));
      if (given !== undefined && given !== name) this.#renamed.set(fold(name), given);
      else if (own !== undefined && fold(own) !== fold(name) && !this.#renamed.has(fold(name)))
        this.#renamed.set(fold(name), own);
    }
  }

  toJSON(): unknown {
    return [...this.#renamed, ...[...(this.#strings ?? [])].filter(([key]) => key.startsWith(nameKeyOf('')))];
  }

  /** One name for all the articles of a category, whichever of them are translated. */
  category(original: string | undefined, own?: string): string | undefined {
    return original === undefined ? own : (this.#renamed.get(fold(original)) ?? original);
  }

  /** Of a folder, or a heading of the navigation. */
  title(name: string): string | undefined {
    return this.#strings?.get(nameKeyOf(name)) ?? this.#navTitles?.get(name);
  }
}
