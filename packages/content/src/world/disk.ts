import type { Report } from '../diagnostics/diagnostic.ts';
import type { ProjectFiles } from '../files/files.ts';
import { Listing } from '../files/listing.ts';
import { below, childOf, projectPath } from '../files/paths.ts';
import { readSnapshot } from '../wiki/read/read.ts';
import type { Vault } from './vault.ts';

/** The vault in a folder of the project. As with articles, nothing hidden or outside the project is in it. */
export function vaultOnDisk(files: ProjectFiles, given: string, report: Report): Vault {
  const folder = projectPath(files.dir, given);
  if (folder === undefined) return { folder: given, paths: [], text: () => undefined };
  return {
    folder,
    paths: Array.from(new Listing(files).walk(folder), (file) => below(folder, file)),
    text: (path) => readSnapshot(files, childOf(folder, path), undefined, report)?.bytes.toString(),
  };
}
