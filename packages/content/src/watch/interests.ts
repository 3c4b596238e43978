import picomatch from 'picomatch';
import { escapePath } from 'tinyglobby';
import { ProjectFiles } from '../files/files.ts';
import { childOf, folderOf, follow, isWithin } from '../files/paths.ts';
import { CONFIG_FILES, MKDOCS_FILES, WIKI_FOLDER } from '../project/find.ts';
import type { Project } from '../project/project.ts';
import type { Wiki } from '../registry/wiki.ts';
import { structureGlobs } from '../structure/index.ts';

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
function foldersOfGlob(glob: string, files: ProjectFiles): string[] {
  const { base, glob: pattern, isGlob } = picomatch.scan(glob, { unescape: true });
  const top = follow('', isGlob ? base : folderOf(base));
  if (top === undefined) return [];
  return files.folders(
    top,
    pattern.includes('**') ? Number.POSITIVE_INFINITY : pattern.split('/').length - 1,
  );
}

export function interestsOf(project: Project, wiki: Wiki): Interests {
  const worldGlobs = project.world ? [childOf(escapePath(project.world.folder), '**')] : [];
  const globs = [...structureGlobs(project), ...worldGlobs];
  const files = new ProjectFiles(project.dir);
  const read = new Set([...wiki.files.listed, ...wiki.surroundings.files.listed]);
  const settings = withAncestors([
    ...CONFIG_FILES,
    ...MKDOCS_FILES,
    WIKI_FOLDER,
    ...project.inputs,
    ...project.roots,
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
  const mayBeFolder = (path: string): boolean => !/\.\w+$/.test(path) && folders.has(folderOf(path));
  return {
    folders,
    isSetting,
    matters: (path) =>
      !/(?:^|\/)(?:\.|node_modules(?:\/|$))/.test(path) &&
      (isSetting(path) ||
        read.has(folderOf(path)) ||
        folders.has(path) ||
        mayBeFolder(path) ||
        isStructural(path) ||
        project.roots.some((root) => isWithin(root, path))),
  };
}
