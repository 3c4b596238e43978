import { realpathSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { remembered } from '../maps.ts';
import { fold } from './paths.ts';

/**
 * What is read in place of the disk, by path in the project: the content of a changed or new file, or
 * null for a file or folder that is deleted. The folders that lead to a new file exist with it.
 */
export type Overlay = ReadonlyMap<string, string | Uint8Array | null>;

/** An overlay by real, absolute path, so that it applies however a symlink leads to its files. */
export class ResolvedOverlay {
  readonly #contents = new Map<string, Buffer>();
  readonly #deleted = new Set<string>();
  /** By folder: the names in it that lead to some content. */
  readonly #names = new Map<string, Set<string>>();
  readonly #realFolders = new Map<string, string>();

  constructor(dir: string, overlay: Overlay) {
    for (const [given, content] of overlay) {
      const path = resolve(dir, given);
      if (content === null) this.#deleted.add(this.#inRealFolder(path));
    }
    this.#realFolders.clear();
    for (const [given, content] of overlay) {
      if (content === null) continue;
      let path = this.realPath(resolve(dir, given));
      this.#contents.set(path, Buffer.from(content));
      for (; dirname(path) !== path; path = dirname(path)) {
        remembered(this.#names, dirname(path), () => new Set()).add(basename(path));
      }
    }
  }

  /** Where a path leads once symlinks are followed, whether or not anything is there. */
  realPath(path: string): string {
    const own = this.#inRealFolder(path);
    try {
      const real = this.#isDeleted(own) ? own : realpathSync.native(own);
      // Where letter case makes no difference, a new spelling leads to the old one, which is deleted.
      return this.#deleted.has(real) && fold(real) === fold(own) ? own : real;
    } catch {
      return own;
    }
  }

  /** What is at a real path. Undefined leaves the answer to the disk. */
  at(real: string): Buffer | 'folder' | 'deleted' | undefined {
    if (this.#names.has(real)) return 'folder';
    return this.#contents.get(real) ?? (this.#isDeleted(real) ? 'deleted' : undefined);
  }

  namesIn(real: string): Iterable<string> {
    return this.#names.get(real) ?? [];
  }

  #inRealFolder(path: string): string {
    const folder = dirname(path);
    if (folder === path) return path;
    return join(
      remembered(this.#realFolders, folder, () => this.realPath(folder)),
      basename(path),
    );
  }

  #isDeleted(path: string): boolean {
    if (this.#deleted.size === 0 || dirname(path) === path) return false;
    return this.#deleted.has(path) || this.#isDeleted(dirname(path));
  }
}
