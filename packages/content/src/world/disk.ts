import type { Report } from '../diagnostics/diagnostic.ts';
import { ProjectFiles } from '../files/files.ts';
import { below, childOf, projectPath } from '../files/paths.ts';
import { readSnapshot } from '../wiki/pages/read.ts';
import type { Vault } from './vault.ts';

/** The vault in a folder of the project. As with articles, nothing hidden or outside the project is in it. */
export function vaultOnDisk(dir: string, given: string, report: Report): Vault {
  const folder = projectPath(dir, given);
  if (folder === undefined) return { folder: given, paths: [], text: () => undefined };
  return {
    folder,
    paths: Array.from(new ProjectFiles(dir).walk(folder), (file) => below(folder, file)),
    text: (path) => readSnapshot(dir, childOf(folder, path), undefined, report)?.bytes.toString(),
  };
}
