import { existsSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';

// Each list is in the order in which its files win.
export const CONFIG_FILES = [
  'waylore.config.ts',
  'waylore.config.mts',
  'waylore.config.js',
  'waylore.config.mjs',
];
export const MKDOCS_FILES = ['zensical.toml', 'mkdocs.yml', 'mkdocs.yaml'];
export const WIKI_FOLDER = 'docs/wiki';

export function firstPresent(dir: string, paths: readonly string[]): string | undefined {
  return paths.find((path) => existsSync(join(dir, path)));
}

/** The nearest folder above a path that has a config, the settings of MkDocs or Zensical, or `docs/wiki`. */
export function findProject(path: string): string | undefined {
  const absolute = resolve(path);
  const folder = dirname(absolute);
  if (folder === absolute) return undefined;
  return firstPresent(folder, [...CONFIG_FILES, ...MKDOCS_FILES, WIKI_FOLDER]) ? folder : findProject(folder);
}

export function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch {
    return false;
  }
}
