import { posix } from 'node:path';
import type { Report } from '../diagnostics/diagnostic.ts';
import { childOf, fold, isWithin } from '../files/paths.ts';
import { Catalog, type Catalogs } from './catalog.ts';
import type { WorldKind } from './config.ts';
import { readWorldFile } from './file.ts';

/** The files of a world, on disk or in memory. */
export interface Vault {
  /** Relative to the project. */
  readonly folder: string;
  /** Relative to `folder`. */
  readonly paths: readonly string[];
  /** Undefined, once reported, for a file that cannot be read. */
  text(path: string): string | undefined;
}

const MARKDOWN = /\.md$/i;
const IN_TEMPLATES = /(^|\/)_?templates\//;

/** Reads the files of each kind, and `game.md`. Every other file in a vault is its author's own business. */
export async function catalogue(
  vault: Vault,
  kinds: Readonly<Record<string, WorldKind>>,
  report: Report,
): Promise<Catalogs> {
  // The deepest first, since one kind's folder may be inside another's.
  const folders = Object.entries(kinds)
    .map(([name, { folder = name }]) => ({
      name,
      folder: fold(posix.join(folder.replaceAll('\\', '/'), '.')),
    }))
    .sort((a, b) => b.folder.length - a.folder.length);
  const catalogs = new Map<string, Catalog>();

  function catalogOf(kind: string): Catalog {
    const catalog = catalogs.get(kind) ?? new Catalog(kind.replace(/s$/, ''));
    catalogs.set(kind, catalog);
    return catalog;
  }

  function kindOf(path: string): string | undefined {
    if (path === 'game.md') return 'game';
    const kind = folders.find(({ folder }) => isWithin(folder, path));
    return kind && !IN_TEMPLATES.test(path.slice(kind.folder.length)) ? kind.name : undefined;
  }

  for (const path of vault.paths.filter((each) => MARKDOWN.test(each))) {
    const kind = kindOf(fold(path));
    const text = kind && vault.text(path);
    if (kind === undefined || text === undefined) continue;
    const origin = { file: childOf(vault.folder, path), path: path.replace(MARKDOWN, '').normalize('NFC') };
    const file = await readWorldFile(text, origin, report);
    if ('reason' in file) catalogOf(kind).passOver(file.names, file.reason);
    else catalogOf(kind).add(file);
  }
  return catalogOf;
}
