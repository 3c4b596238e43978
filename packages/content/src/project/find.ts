import { dirname, resolve } from 'node:path';
import { type Report, reporterAt } from '../diagnostics/diagnostic.ts';
import { attempt, ProjectFiles } from '../files/files.ts';
import { childOf } from '../files/paths.ts';
import { readJsonSettings } from './json.ts';

// Each list is in the order in which its files win.
export const CONFIG_FILES = ['ts', 'mts', 'js', 'mjs'].map((extension) => `waylore.config.${extension}`);
export const MKDOCS_FILES = ['zensical.toml', 'mkdocs.yml', 'mkdocs.yaml'];
export const META_FILE = '.meta.yml';
export const WIKI_FOLDER = 'docs/wiki';

export function firstPresent(files: ProjectFiles, paths: readonly string[]): string | undefined {
  return paths.map((path) => files.spelling(path)).find((path) => files.exists(path));
}

/** Warns of each config but the one that is read. */
export function reportOtherConfigs(files: ProjectFiles, read: string | undefined, report: Report): void {
  const hint = read ? `Move its settings into ${read}.` : `A config is one of ${CONFIG_FILES.join(', ')}.`;
  for (const [name] of attempt(() => files.list('')) ?? []) {
    if (name !== read && /^waylore\.config\.(?:[cm]?[jt]s|json|ya?ml|toml)(?:\.txt)?$/.test(name))
      reporterAt(name, report).warn('file-skipped', 'This config is not read.', hint);
  }
}

function nearestWith(path: string, marks: readonly string[]): string | undefined {
  const folder = dirname(path);
  if (folder === path) return undefined;
  return firstPresent(new ProjectFiles(folder), marks) ? folder : nearestWith(folder, marks);
}

/**
 * The nearest folder above a path that has a config, the settings of MkDocs or Zensical, or `docs/wiki`.
 * Failing that, the nearest that is a vault or has been read as a project.
 */
export function findProject(path: string): string | undefined {
  return (
    nearestWith(resolve(path), [...CONFIG_FILES, ...MKDOCS_FILES, WIKI_FOLDER]) ??
    nearestWith(resolve(path), ['.obsidian', '.waylore'])
  );
}

interface ObsidianSettings {
  /** Relative to the project. Obsidian writes it only once a setting has been changed. */
  readonly file: string;
  readonly strictLineBreaks: boolean;
}

/** Where Obsidian's settings may be. */
export function vaultFolders(roots: readonly string[]): string[] {
  return [...roots, ''].map((vault) => childOf(vault, '.obsidian'));
}

/** The settings of the vault, if the project or one of its roots is one. */
export function readObsidian(
  files: ProjectFiles,
  roots: readonly string[],
  report: Report,
): ObsidianSettings | undefined {
  const folder = vaultFolders(roots).find((each) => files.isFolder(each));
  if (folder === undefined) return undefined;
  const file = childOf(folder, 'app.json');
  const hint = "Until it is mended, Obsidian's defaults hold.";
  const { table } = readJsonSettings(files, { file, severity: 'warning', hint }, report);
  return { file, strictLineBreaks: table.get('strictLineBreaks') === true };
}

/** What GitHub shows around every page of a wiki. */
export const SIDEBAR_FILE = '_Sidebar.md';
export const FOOTER_FILE = '_Footer.md';

/** A clone of a GitHub wiki is called `NAME.wiki`. Under another name, its sidebar or footer tells. */
export function isGithubWiki(files: ProjectFiles, root: string): boolean {
  // Docsify has a `_sidebar.md`, which some systems take for the same name.
  const has = (name: string): boolean =>
    files.exists(childOf(root, name)) && files.list(root).some(([each]) => each === name);
  return resolve(files.dir, root).endsWith('.wiki') || has(SIDEBAR_FILE) || has(FOOTER_FILE);
}
