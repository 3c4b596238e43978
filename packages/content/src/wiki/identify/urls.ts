import { childOf, folderOf, isMdx, nameOf, stemOf } from '../../files/paths.ts';
import type { Project } from '../../project/project.ts';
import type { Folders } from './folders.ts';
import { isIndexName } from './layout.ts';
import type { WikiPage } from './pages.ts';

/** The URL that Zensical gives a path below the root, without a language's prefix. */
export function urlOfPath(path: string, { site }: Project): string {
  const stem = stemOf(path).normalize('NFC');
  const named = nameOf(stem) === 'README' ? childOf(folderOf(stem), 'index') : stem;
  return site.directoryUrls ? `${named}/`.replace(/(?<=^|\/)index\/$/, '') : `${named}.html`;
}

export function urlOf(page: WikiPage, project: Project, folders: Folders): string {
  if (!isIndexName(page.path)) return urlOfPath(page.path, project);

  // `README.md` and `Index.md` have their folder's URL only where no `index.md` takes it.
  const folder = folderOf(page.path);
  const { index, landing } = folders.get(folder) ?? {};
  const stem = stemOf(page.path);
  const isChosen = index ? index.versions.get(page.locale) === page : nameOf(stem) === 'README';
  if (isChosen || nameOf(stem) === 'index') {
    return urlOfPath(childOf(folder, landing && !isMdx(page.path) ? 'overview' : 'index'), project);
  }
  return stem.normalize('NFC') + (project.site.directoryUrls ? '/' : '.html');
}

export function prefixOf(locale: string, project: Project): string {
  return locale === project.locales[0].code ? '' : `${locale}/`;
}
