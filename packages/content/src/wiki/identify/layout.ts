import { below, childOf, fold, isWithin, nameOf, stemOf } from '../../files/paths.ts';
import type { Project } from '../../project/project.ts';

/** Where a file stands in the wiki. */
export interface Location {
  readonly root: string;
  /** Below the root, without the folder or suffix that names its language. Translations share it. */
  readonly path: string;
  readonly locale: string;
  /** Whether its folder or suffix names the language. Other files belong to the default one. */
  readonly marked: boolean;
}

export function isIndexName(path: string): boolean {
  return /^(?:index|readme)$/i.test(stemOf(nameOf(path)));
}

function localeKey(code: string): string {
  return fold(code).replaceAll('_', '-');
}

/** How a project lays out its wiki: in roots, with languages as `de/page.md` or `page.de.md`. */
export class Layout {
  readonly defaultLocale: string;
  /** The default comes first. */
  readonly locales: readonly string[];
  readonly isGithubWiki: boolean;
  /** The deepest first, as one may hold another. */
  readonly #roots: readonly string[];
  /** The folders that may hold a folder for each language. */
  readonly #tops: readonly string[];
  readonly #codes: ReadonlyMap<string, string>;

  constructor({ roots, game, locales, hasLanguages, markdown }: Project) {
    this.isGithubWiki = markdown.options.githubWiki === true;
    this.defaultLocale = locales[0].code;
    this.locales = locales.map(({ code }) => code);
    this.#roots = roots.toSorted((a, b) => b.length - a.length);
    this.#tops = [...new Set([...roots, ...game])];
    this.#codes = new Map(hasLanguages ? locales.map(({ code }) => [localeKey(code), code]) : []);
  }

  /** Undefined for a path outside every root. */
  locate(file: string): Location | undefined {
    const root = this.#roots.find((each) => isWithin(each, file));
    if (root === undefined) return undefined;
    const path = below(root, file);
    const plain = { root, path, locale: this.defaultLocale, marked: false };
    if (this.#codes.size === 0) return plain;

    for (const top of this.#topsOf(root, file)) {
      const [folder = ''] = below(top, file).split('/', 1);
      const locale = this.#codes.get(localeKey(folder));
      const shared = childOf(top, below(childOf(top, folder), file));
      if (locale) return { root, path: below(root, shared), locale, marked: true };
    }
    const [, stem = '', suffix = '', extension = ''] = /^(.+)\.([^./]+)(\.[^./]+)$/.exec(path) ?? [];
    const bySuffix = this.#codes.get(localeKey(suffix));
    return bySuffix ? { root, path: stem + extension, locale: bySuffix, marked: true } : plain;
  }

  /** The files that may hold a path for the readers of a language, the best first. */
  variants({ root, path }: Pick<Location, 'root' | 'path'>, locale: string): string[] {
    const file = childOf(root, path);
    if (this.#codes.size === 0) return [file];
    const marked = (code: string): string[] => [
      ...this.#topsOf(root, file).map((top) => childOf(childOf(top, code), below(top, file))),
      file.replace(/(?=\.[^./]+$)/, `.${code}`),
    ];
    return [...marked(locale), ...marked(this.defaultLocale), file];
  }

  #topsOf(root: string, file: string): string[] {
    return this.#tops.filter((top) => isWithin(root, top) && isWithin(top, file));
  }
}
