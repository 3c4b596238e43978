import { setTimeout as sleep } from 'node:timers/promises';
import picomatch from 'picomatch';
import { type Compilation, compileWith } from './compile.ts';
import { attempt, escapeGlob, ProjectFiles } from './files/files.ts';
import { Listing } from './files/listing.ts';
import type { Overlay } from './files/overlay.ts';
import { childOf, fold, folderOf, follow, isHidden, isMarkdown, nameOf, projectPath } from './files/paths.ts';
import { FolderWatch } from './files/watch.ts';
import { structureGlobs } from './game/index.ts';
import { CONFIG_FILES, MKDOCS_FILES, vaultFolders, WIKI_FOLDER } from './project/find.ts';
import { loadProject, withOverlay } from './project/load.ts';
import type { Project } from './project/project.ts';
import type { CompileOptions, Registry } from './registry.ts';
import type { WikiPage } from './wiki/identify/pages.ts';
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

/** After a change, only what it can have reached is compiled again. */
export function watch(dir: string, options: CompileOptions = {}): Watcher {
  const listeners = new Set<(registry: Registry) => void>();
  let files = new ProjectFiles(dir, options.unsaved);
  const store = new PageStore(files.dir, options);
  /** Absent while the settings are to be read again. */
  let settings: Promise<Project> | undefined;
  let dependencies: Dependencies | undefined;
  /** Absent where the next compilation has to be a whole one. */
  let earlier: Compilation | undefined;
  /** Since `earlier`. One that does not matter now may once a page names it. */
  let changed = new Set<string>();
  let isWaiting = false;
  let isClosed = false;
  const watched = new FolderWatch(files.dir, (path) => {
    if (dependencies?.matters(path) !== false) schedule(path, SETTLE_MS);
    else if (!isHidden(path)) changed.add(path);
  });

  /** Compiles again after a change at a path. Changes that come before that starts share it. */
  function schedule(path: string, delay: number): void {
    if (isClosed) return;
    if (dependencies?.isSetting(path) !== false) settings = undefined;
    changed.add(path);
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
    const known = dependencies;
    const isLocal =
      settings && known && [...changed].every((path) => known.isLocal(path) && !files.isFolder(path));
    const since = earlier && isLocal ? { earlier, changed } : undefined;
    [earlier, changed] = [undefined, new Set()];
    settings ??= loadProject(files.dir, { ...options, unsaved: overlay });
    const compilation = await compileWith(withOverlay(await settings, overlay), store, since);
    if (known?.follow(compilation)) {
      earlier = compilation;
      return compilation.registry;
    }
    dependencies = dependenciesOf(compilation);
    const added = watched.watch(dependencies.folders);
    if (added.length === 0) {
      earlier = compilation;
      return compilation.registry;
    }
    // What changed in a folder between its being read and its being watched would otherwise be missed.
    if (known && added.some(dependencies.isSetting)) settings = undefined;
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
  /** Whether it may be one that the compiler can take in without starting over. */
  isLocal(path: string): boolean;
  /** Takes in a revised compilation. False where it is a whole one, or has looked into further folders. */
  follow(compilation: Compilation): boolean;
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
function* namedFiles(pages: Iterable<WikiPage>, { links }: Wiki): Generator<string> {
  for (const page of pages) {
    const { facts, metadata } = page;
    const targets = links.get(page)?.targets ?? [];
    yield* facts.includes.map(({ path }) => path);
    if (metadata.cover) yield referenceIn(metadata.cover).path;
    for (const [index, { path }] of facts.references.entries())
      if (targets[index]?.kind !== 'article') yield path;
  }
}

function listedIn({ files, snippets }: Wiki): string[] {
  return [...files.listed, ...snippets.listing.listed];
}

/** Other files, such as the game's own code beside the wiki, change nothing and so reload nothing. */
function dependenciesOf({ registry, wiki }: Compilation): Dependencies {
  const { project } = wiki;
  const worldGlobs = project.world ? [childOf(escapeGlob(project.world.folder), '**')] : [];
  const globs = [...structureGlobs(project), ...worldGlobs].map((glob) => project.files.spelling(glob));
  const files = new Listing(project.files);
  const read = listedIn(wiki);
  const settings = withAncestors([
    ...CONFIG_FILES,
    ...MKDOCS_FILES,
    project.files.spelling(WIKI_FOLDER),
    ...project.inputs,
    ...project.roots,
    ...vaultFolders(project.roots),
    project.world?.folder ?? '',
  ]);
  const folders = withAncestors([
    ...read,
    ...globs.flatMap((glob) => foldersOfGlob(glob, files)),
    ...[...settings].map(folderOf),
  ]);
  const isStructural = picomatch(globs, { nocase: true });
  // While the settings are broken, any file may be the one that they lack.
  const isBroken = project.diagnostics.some(({ severity }) => severity === 'error');
  const folded = new Set([...settings].map(fold));
  const isSetting = (path: string): boolean => isBroken || folded.has(fold(path));
  const { site, styles } = project;
  const named = [
    site.logo ?? '',
    site.favicon ?? '',
    ...site.styles,
    ...Object.values(site.components),
    ...styles,
    ...namedFiles(wiki.links.keys(), wiki),
  ];
  const names = new Set([...named, ...registry.assets.keys()].map(shortName));
  let { assets } = registry;

  function matters(path: string): boolean {
    if ([project.arrangementFile, project.privacy.metaFile].includes(nameOf(path))) return true;
    if (isHidden(path)) return settings.has(path);
    if (isSetting(path) || isStructural(path) || folders.has(path)) return true;
    return (
      folders.has(folderOf(path)) &&
      (isMarkdown(path) || names.has(shortName(path)) || project.files.isFolder(path))
    );
  }

  return {
    folders,
    isSetting,
    matters,
    isLocal: (path) => !folders.has(path) && (isMarkdown(path) || isStructural(path) || !matters(path)),
    follow({ registry: next, wiki: revised, touched }) {
      if (!touched || listedIn(revised).length > read.length) return false;
      const pages = touched.flatMap(({ versions }) => [...versions.values()]);
      for (const path of [
        ...namedFiles(pages, revised),
        ...(next.assets === assets ? [] : next.assets.keys()),
      ])
        names.add(shortName(path));
      assets = next.assets;
      return true;
    },
  };
}
