import { reasonOf } from '../diagnostics/errors.ts';
import { remembered } from '../maps.ts';
import type { FileKind, ProjectFiles } from './files.ts';
import { MANIFEST } from './output.ts';
import { childOf, fold, folderOf, isHidden, isMarkdown, isWithin, nameOf } from './paths.ts';

/** An entry that was passed over, though its author may expect it to be read. */
export interface Omission {
  readonly path: string;
  readonly reason: string;
}

/**
 * The files of a project that may be published, listed on first use and then remembered. Every look-up
 * goes through these listings, so dot-files, earlier output and whatever a symlink reaches outside the
 * project do not exist for the compiler, and letter case means the same on every system.
 */
export class Listing {
  readonly omissions: Omission[] = [];
  readonly #files: ProjectFiles;
  readonly #excluded: (path: string, kind: FileKind) => boolean;
  readonly #listings = new Map<string, Map<string, FileKind>>();
  readonly #foldedNames = new Map<string, Map<string, string>>();
  readonly #linkedFolders = new Set<string>();
  /** All that a symlink was found to lead to. */
  readonly #linked = new Set<string>();

  constructor(files: ProjectFiles, excluded: (path: string, kind: FileKind) => boolean = () => false) {
    this.#files = files;
    this.#excluded = excluded;
  }

  /** The folders whose listing something has depended on. */
  get listed(): Iterable<string> {
    return this.#listings.keys();
  }

  /** Whether what it says of a path holds in `files` too, and no symlink gives that path a second name. */
  isTrueOf(path: string, files: ProjectFiles): boolean {
    const kind = files.kind(path);
    const listing = this.#listings.get(folderOf(path));
    return (
      kind === this.#files.kind(path) &&
      (!listing || listing.get(nameOf(path)) === kind) &&
      ![...this.#linked].some((target) => isWithin(target, path))
    );
  }

  /** Every file below a folder, in one order on every system. */
  *walk(folder: string): Generator<string> {
    for (const [name, kind] of this.#list(folder)) {
      if (kind === 'file') yield childOf(folder, name);
      else yield* this.walk(childOf(folder, name));
    }
  }

  /** A folder, and those below it down to a depth. */
  folders(folder: string, depth: number): string[] {
    const inner = depth > 0 ? [...this.#list(folder)].filter(([, kind]) => kind === 'folder') : [];
    return [folder, ...inner.flatMap(([name]) => this.folders(childOf(folder, name), depth - 1))];
  }

  /** The file at exactly this path. */
  exact(path: string): string | undefined {
    return this.#find(path, 'file', false);
  }

  /** The file at this path, however its letters are cased or composed. */
  folded(path: string): string | undefined {
    return this.#find(path, 'file', true);
  }

  foldedFolder(path: string): string | undefined {
    return this.#find(path, 'folder', true);
  }

  #find(path: string, kind: FileKind, folding: boolean): string | undefined {
    if (kind === 'folder' && (path === '' || this.#listings.has(path))) return path;
    const folder = this.#find(folderOf(path), 'folder', folding);
    if (folder === undefined) return undefined;
    const listing = this.#list(folder);
    const typed = nameOf(path);
    const name = folding && !listing.has(typed) ? this.#namesIn(folder).get(fold(typed)) : typed;
    return name !== undefined && listing.get(name) === kind ? childOf(folder, name) : undefined;
  }

  #namesIn(folder: string): Map<string, string> {
    const names = this.#list(folder).keys();
    return remembered(this.#foldedNames, folder, () => new Map([...names].map((name) => [fold(name), name])));
  }

  #list(folder: string): Map<string, FileKind> {
    const known = this.#listings.get(folder);
    if (known) return known;
    const listing = new Map<string, FileKind>();
    this.#listings.set(folder, listing);
    for (const [name, own] of this.#read(folder)) {
      if (isHidden(name)) continue;
      const path = childOf(folder, name);
      const kind = own === 'symlink' ? this.#kindBehindLink(path) : own;
      if ((kind === 'file' || kind === 'folder') && !this.#excluded(path, kind)) listing.set(name, kind);
    }
    return listing;
  }

  #read(folder: string): [string, FileKind][] {
    try {
      const entries = this.#files.list(folder);
      if (!entries.some(([name]) => name === MANIFEST)) return entries;
      if (entries.some(([name]) => isMarkdown(name))) {
        this.omissions.push({ path: folder, reason: `${MANIFEST} marks it as Waylore's output` });
      }
      return [];
    } catch (error) {
      this.omissions.push({ path: folder, reason: reasonOf(error) });
      return [];
    }
  }

  #kindBehindLink(path: string): FileKind | undefined {
    try {
      const target = this.#files.realPath(path);
      if (target === undefined || isHidden(target)) {
        this.omissions.push({ path, reason: 'it is a symlink to a hidden place, or out of the project' });
        return undefined;
      }
      this.#linked.add(target);
      const { kind } = this.#files.status(target);
      if (this.#excluded(target, kind)) return undefined;
      if (kind !== 'folder') return kind;
      // Each folder is entered by one link at most, so that loops end.
      if (isWithin(target, path) || this.#linkedFolders.has(target)) return undefined;
      this.#linkedFolders.add(target);
      return kind;
    } catch (error) {
      this.omissions.push({ path, reason: reasonOf(error) });
      return undefined;
    }
  }
}
