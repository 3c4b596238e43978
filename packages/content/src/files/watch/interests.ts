import picomatch from 'picomatch';
import { escapePath } from 'tinyglobby';
import type { Compilation } from '../../compile.ts';
import { structureGlobs } from '../../game/index.ts';
import { CONFIG_FILES, MKDOCS_FILES, WIKI_FOLDER } from '../../project/find.ts';
import type { Project } from '../../project/project.ts';
import { referenceIn } from '../../wiki/link/check.ts';
import type { Wiki } from '../../wiki/wiki.ts';
import { Listing } from '../listing.ts';
import { childOf, fold, folderOf, follow, isHidden, isMarkdown, nameOf } from '../paths.ts';

/** What a compiled project depends on. */
export interface Interests {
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
  return files.folders(
    top,
    pattern.includes('**') ? Number.POSITIVE_INFINITY : pattern.split('/').length - 1,
  );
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
export function interestsOf({ registry, wiki }: Compilation): Interests {
  const { project } = wiki;
  const worldGlobs = project.world ? [childOf(escapePath(project.world.folder), '**')] : [];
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
      if (nameOf(path) === project.arrangementFile) return true;
      if (isHidden(path)) return project.inputs.includes(path);
      if (isSetting(path) || isStructural(path) || folders.has(path)) return true;
      return (
        folders.has(folderOf(path)) &&
        (isMarkdown(path) || names.has(shortName(path)) || project.files.isFolder(path))
      );
    },
  };
}
