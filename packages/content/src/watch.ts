import { setTimeout as sleep } from 'node:timers/promises';
import picomatch from 'picomatch';
import { type Compilation, compileWith } from './compile.ts';
import { attempt, escapeGlob, ProjectFiles } from './files/files.ts';
import { Listing } from './files/listing.ts';
import type { Overlay } from './files/overlay.ts';
import { childOf, fold, folderOf, follow, isHidden, isMarkdown, nameOf, projectPath } from './files/paths.ts';
import { FolderWatch } from './files/watch.ts';
import { structureGlobs } from './game/index.ts';
import { CONFIG_FILES, MKDOCS_FILES, WIKI_FOLDER } from './project/find.ts';
import { loadProject, withOverlay } from './project/load.ts';
import type { Project } from './project/project.ts';
import type { CompileOptions, Registry } from './registry.ts';
import { referenceIn } from './wiki/link/check.ts';
import { PageStore } from './wiki/read/store.ts';
import type { Wiki } from './wiki/wiki.ts';

/** An editor saves a file in several steps, and git changes many at once. */
const SETTLE_MS = 10;

/** Keeps a registry current while files change. */
export interface Watcher {
  /** The registry, with every change seen so far compiled in. */
  current(): Promise<Registry>;
  subscribe(listener: (registry: Registry) => void): () => void;
  /** Replaces all that is read in place of the disk. A file that it no longer names is read as it is saved. */
  setUnsaved(overlay: Overlay): void;
  close(): Promise<void>;
}

/** After a change, only the files that changed are read and parsed again. */
export function watch(dir: string, options: CompileOptions = {}): Watcher {
  const listeners = new Set<(registry: Registry) => void>();
  let files = new ProjectFiles(dir, options.unsaved);
  const store = new PageStore(files.dir, options);
  /** Absent while the settings are to be read again. */
  let settings: Promise<Project> | undefined;
  let dependencies: Dependencies | undefined;
  let isWaiting = false;
  let isClosed = false;
  const watched = new FolderWatch(files.dir, (path) => {
    if (dependencies?.matters(path) !== false) schedule(path, SETTLE_MS);
  });

  /** Compiles again after a change at a path. Changes that come before that starts share it. */
  function schedule(path: string, delay: number): void {
    if (isClosed) return;
    if (dependencies?.isSetting(path) !== false) settings = undefined;
    if (isWaiting) return;
    isWaiting = true;
    latest = latest.catch(ignore).then(async () => {
      await sleep(delay);
      isWaiting = false;
      return compile();
    });
    latest.then((registry) => {
      for (const listener of listeners) listener(registry);
    }, ignore);
  }

  async function compile(): Promise<Registry> {
    const { overlay } = files;
    settings ??= loadProject(files.dir, { ...options, unsaved: overlay });
    const compilation = await compileWith(withOverlay(await settings, overlay), store);
    const isFirst = dependencies === undefined;
    dependencies = dependenciesOf(compilation);
    const added = watched.watch(dependencies.folders);
    if (added.length === 0) return compilation.registry;
    // What changed in a folder between its being read and its being watched would otherwise be missed.
    if (!isFirst && added.some(dependencies.isSetting)) settings = undefined;
    return compile();
  }

  let latest = compile();
  latest.then(() => store.save(), ignore);
  return {
    current: () => latest,
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    setUnsaved(overlay) {
      const before = files;
      files = new ProjectFiles(before.dir, overlay);
      const changed = [...before.overlay.keys(), ...overlay.keys()]
        .filter((path) => before.overlay.get(path) !== overlay.get(path))
        .flatMap((path) => attempt(() => files.realPath(path)) ?? projectPath(before.dir, path) ?? []);
      // A folder comes and goes with the unsaved files in it, and may be one that the settings look for.
      const folders = [...withAncestors(changed)].filter(
        (path) => before.isFolder(path) !== files.isFolder(path),
      );
      for (const path of [...changed, ...folders]) schedule(path, 0);
    },
    async close() {
      isClosed = true;
      listeners.clear();
      await latest.catch(ignore);
      watched.watch(new Set());
      store.save();
    },
  };
}

/** A failed compilation is for the callers of `current`. The next change tries again. */
function ignore(): void {}

/** What a compiled project depends on. */
interface Dependencies {
  readonly folders: ReadonlySet<string>;
  /** Whether a change at this path may change the registry. */
  matters(path: string): boolean;
  /** Whether it may change the settings, so that they must be read again. */
  isSetting(path: string): boolean;
}

function withAncestors(paths: Iterable<string>): Set<string> {
  const all = new Set(['']);
  for (const path of paths) for (let each = path; !all.has(each); each = folderOf(each)) all.add(each);
  return all;
}

/** The folders in which a glob can match, now or once a folder is added. */
function foldersOfGlob(glob: string, files: Listing): string[] {
  const { base, glob: pattern, isGlob } = picomatch.scan(glob, { unescape: true });
  const top = follow('', isGlob ? base : folderOf(base));
  if (top === undefined) return [];
  const depth = pattern.includes('**') ? Number.POSITIVE_INFINITY : pattern.split('/').length - 1;
  return files.folders(top, depth);
}

/** Without folders, language or extension, so that a file that is yet to be made, or a translation of one, fits. */
function shortName(path: string): string {
  return fold(nameOf(path)).replace(/(?<=.)\..*/, '');
}

/** The paths, as typed, of what is not an article: files, snippets and all that is missing. */
function* namedFiles({ site, styles }: Project, { links }: Wiki): Generator<string> {
  yield* [site.logo ?? '', site.favicon ?? '', ...site.styles, ...styles];
  for (const [{ facts, metadata }, { targets }] of links) {
    yield* facts.includes.map(({ path }) => path);
    if (metadata.cover) yield referenceIn(metadata.cover).path;
    for (const [index, { path }] of facts.references.entries())
      if (targets[index]?.kind !== 'article') yield path;
  }
}

/** Other files, such as the game's own code beside the wiki, change nothing and so reload nothing. */
function dependenciesOf({ registry, wiki }: Compilation): Dependencies {
  const { project } = wiki;
  const worldGlobs = project.world ? [childOf(escapeGlob(project.world.folder), '**')] : [];
  const globs = [...structureGlobs(project), ...worldGlobs];
  const files = new Listing(project.files);
  const read = new Set([...wiki.files.listed, ...wiki.snippets.listing.listed]);
  const settings = withAncestors([
    ...CONFIG_FILES,
    ...MKDOCS_FILES,
    WIKI_FOLDER,
    ...project.inputs,
    ...project.roots,
    project.world?.folder ?? '',
  ]);
  const folders = withAncestors([
    ...read,
    ...globs.flatMap((glob) => foldersOfGlob(glob, files)),
    ...[...settings].map(folderOf),
  ]);
  const isStructural = picomatch(globs);
  // While the settings are broken, any file may be the one that they lack.
  const isBroken = project.diagnostics.some(({ severity }) => severity === 'error');
  const isSetting = (path: string): boolean => isBroken || settings.has(path);
  const names = new Set([...namedFiles(project, wiki), ...registry.assets.keys()].map(shortName));
  return {
    folders,
    isSetting,
    matters(path) {
      if ([project.arrangementFile, project.privacy.metaFile].includes(nameOf(path))) return true;
      if (isHidden(path)) return project.inputs.includes(path);
      if (isSetting(path) || isStructural(path) || folders.has(path)) return true;
      return (
        folders.has(folderOf(path)) &&
        (isMarkdown(path) || names.has(shortName(path)) || project.files.isFolder(path))
      );
    },
  };
}
