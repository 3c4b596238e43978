import { type FSWatcher, watch } from 'node:fs';
import { join } from 'node:path';
import { attempt, ProjectFiles } from './files.ts';
import { childOf } from './paths.ts';

/** Linux watches one folder at a time. The others watch a tree, and Windows locks each watched folder. */
const WATCHES_TREES = process.platform === 'darwin' || process.platform === 'win32';

/** Reports changes in a set of folders that changes itself. */
export class FolderWatch {
  readonly #disk: ProjectFiles;
  readonly #onChange: (path: string) => void;
  readonly #watches = new Map<string, { readonly watcher: FSWatcher; readonly identity: string }>();

  constructor(dir: string, onChange: (path: string) => void) {
    this.#disk = new ProjectFiles(dir);
    this.#onChange = onChange;
  }

  /** Watches these folders and no others. Gives those that are new, and so may have changed unseen. */
  watch(folders: ReadonlySet<string>): string[] {
    const wanted = new Map<string, string>();
    for (const folder of WATCHES_TREES && folders.size > 0 ? [''] : folders) {
      // A folder that was deleted and made again is another one, which the old watcher does not see.
      const { kind, identity } = attempt(() => this.#disk.status(folder)) ?? {};
      if (kind === 'folder' && identity) wanted.set(folder, identity);
    }
    for (const [folder, { watcher, identity }] of this.#watches) {
      if (wanted.get(folder) === identity) continue;
      watcher.close();
      this.#watches.delete(folder);
    }
    const added = [...wanted].filter(([folder]) => !this.#watches.has(folder));
    for (const [folder, identity] of added) this.#open(folder, identity);
    return added.map(([folder]) => folder).filter((folder) => this.#watches.has(folder));
  }

  #open(folder: string, identity: string): void {
    try {
      const watcher = watch(join(this.#disk.dir, folder), { recursive: WATCHES_TREES }, (event, name) => {
        const path = childOf(folder, name?.replaceAll('\\', '/') ?? '');
        // Windows reports a file's folder as well as the file. No name at all means that events were lost.
        if (event !== 'change' || !name || !this.#disk.isFolder(path)) this.#onChange(path);
      });
      watcher.on('error', () => {
        this.#watches.delete(folder);
        this.#onChange(folder);
      });
      this.#watches.set(folder, { watcher, identity });
    } catch (error) {
      // A folder may be gone again by now, or unreadable, which the compiler reports.
      if (!['ENOENT', 'EACCES'].includes((error as NodeJS.ErrnoException).code ?? '')) throw error;
    }
  }
}
