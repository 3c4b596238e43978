import { isAbsolute, posix, relative, resolve, sep } from 'node:path';

// Paths here are relative to the project, with forward slashes. The project's own folder is ''.

/** One spelling for names that differ only in letter case or in how accents are encoded. */
export function fold(name: string): string {
  return name.normalize('NFC').toLowerCase();
}

export function folderOf(path: string): string {
  return path.slice(0, Math.max(0, path.lastIndexOf('/')));
}

export function nameOf(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1);
}

export function childOf(folder: string, name: string): string {
  return folder === '' || name === '' ? folder + name : `${folder}/${name}`;
}

export function isWithin(folder: string, path: string): boolean {
  return folder === '' || path === folder || path.startsWith(`${folder}/`);
}

/** Whether a path leads through a dot-file, a dot-folder or installed packages, which are never published. */
export function isHidden(path: string): boolean {
  return /(?:^|\/)(?:\.(?!\.?(?:\/|$))|node_modules(?:\/|$))/.test(path);
}

const PAGE_EXTENSION = /\.(?:md|markdown|mdx)$/i;

export function isMarkdown(path: string): boolean {
  return PAGE_EXTENSION.test(path);
}

export function isMdx(path: string): boolean {
  return /\.mdx$/i.test(path);
}

/** The path of a page without its extension. */
export function stemOf(path: string): string {
  return path.replace(PAGE_EXTENSION, '');
}

/** The part of `path` below a folder that holds it. */
export function below(folder: string, path: string): string {
  return folder === '' ? path : path.slice(folder.length + 1);
}

/** Where a typed path leads from a folder, or undefined if it climbs out of the project. */
export function follow(folder: string, typed: string): string | undefined {
  let path = folder;
  for (const segment of typed.replaceAll('\\', '/').split('/')) {
    if (segment === '..' && path === '') return undefined;
    if (segment !== '.') path = segment === '..' ? folderOf(path) : childOf(path, segment);
  }
  return path;
}

/** The way from a folder to a path, as a link would spell it. */
export function between(folder: string, path: string): string {
  return posix.relative(`/${folder}`, `/${path}`);
}

/** A path of the system as a path of the project in `dir`, or undefined if it is outside. */
export function projectPath(dir: string, path: string): string | undefined {
  const way = relative(dir, resolve(dir, path));
  return isAbsolute(way) ? undefined : follow('', way.replaceAll(sep, '/'));
}

export function isAbsoluteUrl(text: string): boolean {
  return /^(?:[a-z][a-z\d+.-]+:|\/\/)/i.test(text);
}

/** Text with a stray `%` is taken as typed. */
export function decodePath(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

/** Leaves `,` `&` and `+` as they are, since some static servers do not decode them. */
export function encodePath(path: string): string {
  return /^[\w/.-]*$/.test(path) ? path : encodeURI(path).replace(/[?#]/g, encodeURIComponent);
}

/** Hands out paths that stay apart on a file system that ignores letter case. */
export class Spellings {
  readonly #given = new Map([['', '']]);
  readonly #taken = new Set<string>();

  /** The path, with `~` after each name that an earlier path has in another spelling. */
  claim(path: string): string {
    if (path.endsWith('/')) return `${this.claim(path.slice(0, -1))}/`;
    let given = this.#given.get(path);
    if (given !== undefined) return given;
    given = childOf(this.claim(folderOf(path)), nameOf(path));
    while (this.#taken.has(fold(given))) given = given.replace(/(\.\w+)?$/, '~$1');
    this.#taken.add(fold(given));
    this.#given.set(path, given);
    return given;
  }
}
