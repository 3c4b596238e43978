import { remembered } from '../collections/groups.ts';
import { childOf, fold, folderOf, nameOf } from '../files/paths.ts';
import { type Catalog, derivedId, type Entry } from './catalog.ts';
import { stemOf } from './layout.ts';

/** A folder of the wiki that holds articles. */
export interface Folder {
  /** Below the root. */
  readonly path: string;
  readonly root: string;
  /** The ID of its index. */
  readonly id: string;
  /** Absent where the index is generated. */
  readonly index: Entry | undefined;
  readonly entries: Entry[];
  readonly folders: Folder[];
}

/** By path. The root's is '', and each comes after the one that holds it. */
export type Folders = ReadonlyMap<string, Folder>;

/** What may stand for a folder, the best first. A page beside it with its name has the URL of its index. */
function indexStems(path: string): string[] {
  return [childOf(path, 'index'), childOf(path, 'README'), path];
}

export function foldersOf({ entries }: Catalog): Folders {
  const byStem = new Map<string, Entry>();
  const byFoldedStem = new Map<string, Entry>();
  for (const entry of entries.values()) {
    byStem.set(stemOf(entry.original.path), entry);
    byFoldedStem.set(fold(stemOf(entry.original.path)), entry);
  }

  const folders = new Map<string, Folder>();
  const indexes = new Set<Entry>();
  const folderAt = (path: string, root: string): Folder =>
    remembered(folders, path, () => {
      const parent = path === '' ? undefined : folderAt(folderOf(path), root);
      const index = indexStems(path)
        .map((stem) => byStem.get(stem) ?? byFoldedStem.get(fold(stem)))
        .find((entry) => entry && !indexes.has(entry));
      if (index) indexes.add(index);
      const id = index?.id ?? derivedId(childOf(path, 'index'), entries);
      const folder = { path, root, id, index, entries: [], folders: [] };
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

export function isIndexName(path: string): boolean {
  return /^(?:index|readme)$/i.test(stemOf(nameOf(path)));
}

/** The IDs of what a folder holds: by `sortOrder`, then pages before folders, then by name, 2 before 10. */
export function childrenOf({ entries, folders }: Folder): string[] {
  const child = (id: string, entry: Entry | undefined, name: string) => ({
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
