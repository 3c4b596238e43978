import { compileWith } from '../../compile.ts';
import { loadProject } from '../../project/load.ts';
import type { Project } from '../../project/project.ts';
import type { CompileOptions, Registry, Watcher } from '../../registry.ts';
import { PageStore } from '../../wiki/read/store.ts';
import { FolderWatch } from './folders.ts';
import { type Interests, interestsOf } from './interests.ts';

/** An editor saves a file in several steps, and git changes many at once. */
const SETTLE_MS = 10;

/** Keeps a registry current. After a change, only the files that changed are read and parsed again. */
export function watch(dir: string, options: CompileOptions = {}): Watcher {
  return new ProjectWatcher(dir, options);
}

class ProjectWatcher implements Watcher {
  readonly #dir: string;
  readonly #options: CompileOptions;
  readonly #listeners = new Set<(registry: Registry) => void>();
  readonly #folders: FolderWatch;
  #store: PageStore | undefined;
  /** Absent while the settings are to be read again. */
  #project: Promise<Project> | undefined;
  #interests: Interests | undefined;
  #latest: Promise<Registry>;
  #isWaiting = false;
  #isClosed = false;

  constructor(dir: string, options: CompileOptions) {
    this.#dir = dir;
    this.#options = options;
    this.#folders = new FolderWatch(dir, (path) => this.#changed(path));
    this.#latest = this.#compile();
    this.#latest.then(() => this.#store?.save(), ignore);
  }

  current(): Promise<Registry> {
    return this.#latest;
  }

  subscribe(listener: (registry: Registry) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    this.#listeners.clear();
    await this.#latest.catch(ignore);
    this.#folders.close();
    this.#store?.save();
  }

  #changed(path: string): void {
    if (this.#isClosed || this.#interests?.matters(path) === false) return;
    if (this.#interests?.isSetting(path) !== false) this.#project = undefined;
    if (this.#isWaiting) return;
    this.#isWaiting = true;
    this.#latest = this.#latest.catch(ignore).then(async () => {
      await new Promise((resolve) => setTimeout(resolve, SETTLE_MS));
      this.#isWaiting = false;
      return this.#compile();
    });
    this.#latest.then((registry) => {
      for (const listener of this.#listeners) listener(registry);
    }, ignore);
  }

  async #compile(): Promise<Registry> {
    this.#project ??= loadProject(this.#dir, this.#options);
    const project = await this.#project;
    this.#store ??= new PageStore(project.dir, this.#options);
    const compilation = await compileWith(project, this.#store);
    const isFirst = this.#interests === undefined;
    this.#interests = interestsOf(compilation);
    const added = this.#folders.watch(this.#interests.folders);
    if (added.length === 0) return compilation.registry;
    // What changed in a folder between its being read and its being watched would otherwise be missed.
    if (!isFirst && added.some(this.#interests.isSetting)) this.#project = undefined;
    return this.#compile();
  }
}

/** A failed compilation is for the callers of `current`. The next change tries again. */
function ignore(): void {}
