import { childOf, fold, folderOf, isMdx, nameOf, stemOf } from '../../files/paths.ts';
import { remembered } from '../../maps.ts';
import type { Move, Project } from '../../project/project.ts';
import { type Catalog, type CatalogEntry, derivedId } from './catalog.ts';
import { isIndexName } from './layout.ts';
import type { WikiPage } from './pages.ts';

/** A folder of the wiki that holds articles. Their pages may have been edited since, in all but their identity. */
export interface Folder {
  /** Below the root. */
  readonly path: string;
  readonly root: string;
  /** The ID of its index. */
  readonly id: string;
  /** Absent where the index is generated. */
  readonly index: CatalogEntry | undefined;
  /** An `index.mdx` beside the index. It takes the folder's URL, and is not among its entries. */
  readonly landing: CatalogEntry | undefined;
  readonly entries: CatalogEntry[];
  readonly folders: Folder[];
}

/** By path. The root's is '', and each comes after the one that holds it. */
export type Folders = ReadonlyMap<string, Folder>;

/** What may stand for a folder, the best first. A page beside it with its name has the URL of its index. */
function indexStems(path: string): string[] {
  return [childOf(path, 'index'), childOf(path, 'README'), path];
}

/** Zensical knows an index by its exact name. Elsewhere `Index.md` and `readme.md` will do. */
export function foldersOf({ entries }: Catalog, { mkdocsFile }: Project): Folders {
  const byStem = new Map<string, CatalogEntry>();
  const byFoldedStem = new Map<string, CatalogEntry>();
  const mdxByStem = new Map<string, CatalogEntry>();
  for (const entry of entries.values()) {
    const { path } = entry.original;
    (isMdx(path) ? mdxByStem : byStem).set(stemOf(path), entry);
    if (!isMdx(path) && !mkdocsFile) byFoldedStem.set(fold(stemOf(path)), entry);
  }

  /** Obsidian Publish and GitHub have their own ways to name the front page. */
  function frontPages(): (CatalogEntry | undefined)[] {
    if (mkdocsFile || mdxByStem.has('index')) return [];
    const linked = [...byStem.values()].find(({ original }) => original.metadata.permalink === '/');
    return [byStem.get('index'), byFoldedStem.get('index'), linked, byFoldedStem.get('home')];
  }

  const folders = new Map<string, Folder>();
  const indexes = new Set<CatalogEntry>();
  const folderAt = (path: string, root: string): Folder =>
    remembered(folders, path, () => {
      const parent = path === '' ? undefined : folderAt(folderOf(path), root);
      const stems = indexStems(path);
      const written = [
        ...(path === '' ? frontPages() : []),
        ...stems.map((stem) => byStem.get(stem)),
        ...stems.map((stem) => byFoldedStem.get(fold(stem))),
        ...stems.map((stem) => mdxByStem.get(stem)),
      ];
      const index = written.find((entry) => entry && !indexes.has(entry));
      const mdx = mdxByStem.get(childOf(path, 'index'));
      const landing = mdx === index ? undefined : mdx;
      for (const entry of [index, landing]) if (entry) indexes.add(entry);
      const id = index?.id ?? derivedId(childOf(path, 'index'), entries);
      const folder = { path, root, id, index, landing, entries: [], folders: [] };
      parent?.folders.push(folder);
      return folder;
    });

  const homes = [...entries.values()].map((entry) => ({
    entry,
    folder: folderAt(folderOf(entry.original.path), entry.original.root),
  }));
  for (const { entry, folder } of homes) if (!indexes.has(entry)) folder.entries.push(entry);
  return folders;
}

/** The IDs of what a folder holds: by `sortOrder`, then pages before folders, then by name, 2 before 10. */
export function childrenOf({ entries, folders }: Folder): string[] {
  const child = (id: string, entry: CatalogEntry | undefined, name: string) => ({
    id,
    order: entry?.original.metadata.sortOrder ?? Number.MAX_VALUE,
    name: fold(name).replace(/\d+/g, (digits) => digits.padStart(12, '0')),
  });
  return [
    ...entries.map((entry) => child(entry.id, entry, `page ${stemOf(nameOf(entry.original.path))}`)),
    ...folders.map((folder) => child(folder.id, folder.index, `subfolder ${nameOf(folder.path)}`)),
  ]
    .sort((a, b) => a.order - b.order || Number(a.name > b.name) - Number(a.name < b.name))
    .map(({ id }) => id);
}

/** The URL that Zensical gives a path below the root, without a language's prefix. */
export function urlOfPath(path: string, { site }: Project): string {
  const stem = stemOf(path).normalize('NFC');
  const named = nameOf(stem) === 'README' ? childOf(folderOf(stem), 'index') : stem;
  return site.directoryUrls ? `${named}/`.replace(/(?<=^|\/)index\/$/, '') : `${named}.html`;
}

/** A front page such as `Home.md` is also found at the URL of its name. */
export function frontPageMoves(folders: Folders): Move[] {
  const page = folders.get('')?.index?.original;
  if (!page || (isIndexName(page.path) && folderOf(page.path) === '')) return [];
  return [{ from: page.path, to: page.path, origin: { file: page.file, text: '' } }];
}

export function urlOf(page: WikiPage, project: Project, folders: Folders): string {
  if (folders.get('')?.index?.versions.get(page.locale) === page && !folders.get('')?.landing)
    return urlOfPath('index', project);
  if (!isIndexName(page.path)) return urlOfPath(page.path, project);

  // `README.md` and `Index.md` have their folder's URL only where no `index.md` takes it.
  const folder = folderOf(page.path);
  const { index, landing } = folders.get(folder) ?? {};
  const stem = stemOf(page.path);
  const isChosen = index ? index.versions.get(page.locale)?.file === page.file : nameOf(stem) === 'README';
  if (isChosen || nameOf(stem) === 'index') {
    return urlOfPath(childOf(folder, landing && !isMdx(page.path) ? 'overview' : 'index'), project);
  }
  return stem.normalize('NFC') + (project.site.directoryUrls ? '/' : '.html');
}

export function prefixOf(locale: string, project: Project): string {
  return locale === project.locales[0].code ? '' : `${locale}/`;
}
