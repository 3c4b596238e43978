import { childOf, folderOf, nameOf } from '../../files/paths.ts';
import type { Project } from '../../project/project.ts';
import type { Folders } from './folders.ts';
import { isIndexName, isMdx, stemOf } from './layout.ts';
import type { Source } from './sources.ts';

/** The URL that Zensical gives a path below the root, without a language's prefix. */
export function urlOfPath(path: string, { site }: Project): string {
  const stem = stemOf(path).normalize('NFC');
  const named = nameOf(stem) === 'README' ? childOf(folderOf(stem), 'index') : stem;
  return site.directoryUrls ? `${named}/`.replace(/(?<=^|\/)index\/$/, '') : `${named}.html`;
}

export function urlOf(source: Source, project: Project, folders: Folders): string {
  if (!isIndexName(source.path)) return urlOfPath(source.path, project);

  // `README.md` and `Index.md` have their folder's URL only where no `index.md` takes it.
  const folder = folderOf(source.path);
  const { index, landing } = folders.get(folder) ?? {};
  const stem = stemOf(source.path);
  const isChosen = index ? index.versions.get(source.locale) === source : nameOf(stem) === 'README';
  if (isChosen || nameOf(stem) === 'index') {
    return urlOfPath(childOf(folder, landing && !isMdx(source.path) ? 'overview' : 'index'), project);
  }
  return stem.normalize('NFC') + (project.site.directoryUrls ? '/' : '.html');
}

export function prefixOf(locale: string, project: Project): string {
  return locale === project.locales[0].code ? '' : `${locale}/`;
}
