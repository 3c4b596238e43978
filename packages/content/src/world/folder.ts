import { posix } from 'node:path';
import type { Report } from '../diagnostics/diagnostic.ts';
import { suggestOrList } from '../diagnostics/suggest.ts';
import type { ProjectFiles } from '../files/files.ts';
import { Listing } from '../files/listing.ts';
import { below, childOf, fold, isWithin, nameOf, projectPath } from '../files/paths.ts';
import { remembered } from '../maps.ts';
import type { WorldKind } from '../project/config/world.ts';
import { readSnapshot } from '../wiki/read/snapshot.ts';
import { type Data, fold as foldKey } from '../yaml/index.ts';
import { type PassedOver, readWorldFile, type WorldFile } from './file.ts';

/** The files of a world, on disk or in memory. */
export interface WorldFolder {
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
export async function readKinds(
  vault: WorldFolder,
  kinds: Readonly<Record<string, WorldKind>>,
  report: Report,
): Promise<FilesByKind> {
  // The deepest first, since one kind's folder may be inside another's.
  const folders = Object.entries(kinds)
    .map(([name, { folder = name }]) => ({
      name,
      folder: fold(posix.join(folder.replaceAll('\\', '/'), '.')),
    }))
    .sort((a, b) => b.folder.length - a.folder.length);
  const byKind = new Map<string, KindFiles>();
  const filesOf: FilesByKind = (kind) =>
    remembered(byKind, kind, () => new KindFiles(kind.replace(/s$/, '')));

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
    if ('reason' in file) filesOf(kind).passOver(file);
    else filesOf(kind).add(file);
  }
  return filesOf;
}

/** The vault in a folder of the project. As with articles, nothing hidden or outside the project is in it. */
export function worldFolder(files: ProjectFiles, given: string, report: Report): WorldFolder {
  const folder = projectPath(files.dir, given);
  if (folder === undefined) return { folder: given, paths: [], text: () => undefined };
  return {
    folder,
    paths: Array.from(new Listing(files).walk(folder), (file) => below(folder, file)),
    text: (path) => readSnapshot(files, childOf(folder, path), undefined, report)?.bytes.toString(),
  };
}

const loosely = (name: string): string => foldKey(name.normalize('NFC'));

/** A place that names an entry, whether or not there is one. */
interface EntryMention {
  readonly id: string;
  readonly typed: string;
  /** False where it names the entry's file. */
  readonly isId: boolean;
  readonly at: Data;
}

/** The files of one kind, by every name that a reference may use for them. */
export class KindFiles {
  readonly files = new Map<string, WorldFile>();
  /** All that `resolve` was asked for. */
  readonly mentions: EntryMention[] = [];
  /** What one of its entries is called in a message. */
  readonly noun: string;
  /** Present and former. */
  readonly #byId = new Map<string, WorldFile>();
  readonly #byPath = new Map<string, WorldFile>();
  readonly #byLooseName = new Map<string, WorldFile>();
  readonly #passedOver = new Map<string, string>();

  constructor(noun: string) {
    this.noun = noun;
  }

  add(file: WorldFile): void {
    for (const id of new Set([file.id, ...file.previousIds])) {
      const first = this.#byId.get(id);
      if (first) {
        const message = `The ${this.noun} ID "${id}" is already taken by ${first.at.place.file}.`;
        file.at.error('world-duplicate-id', message, 'Give one of the two another.');
        return;
      }
      this.#byId.set(id, file);
    }
    this.files.set(file.id, file);
    for (const path of [file.path, nameOf(file.path)]) this.#byPath.set(path, file);
    for (const name of [nameOf(file.path), file.id]) this.#byLooseName.set(loosely(name), file);
  }

  /** Remembers why a file is no entry, for whoever refers to it. */
  passOver({ names, reason }: PassedOver): void {
    for (const name of names) this.#passedOver.set(loosely(name), reason);
  }

  /** By ID, else by file as Obsidian would find it. */
  find(target: string): WorldFile | undefined {
    const name = nameOf(target);
    return (
      this.#byId.get(target) ??
      this.#byPath.get(target) ??
      this.#byPath.get(name) ??
      this.#byLooseName.get(loosely(name))
    );
  }

  /** The ID that a wikilink or a plain name stands for. One that stands for nothing is reported at `at`. */
  resolve(typed: string, key: string, at: Data): string {
    const target = linkTarget(typed) ?? typed;
    const file = this.find(target);
    this.mentions.push({ id: file?.id ?? target, typed: target, isId: !file || this.#byId.has(target), at });
    if (file) return file.id;
    const name = nameOf(target);
    const hint = this.#passedOver.get(loosely(name)) ?? suggestOrList(name, this.files);
    const message = `${key} references "${typed}" but no such ${this.noun} exists.`;
    at.error('world-unknown-reference', message, hint);
    return target;
  }
}

/** By the name of their kind. */
export type FilesByKind = (kind: string) => KindFiles;

const WIKILINK = /^\s*\[\[([^[\]]+)\]\]\s*$/;

/** The path that a wikilink points at, without its heading, label or extension. Undefined for other text. */
export function linkTarget(text: string): string | undefined {
  const [path] = WIKILINK.exec(text)?.[1]?.split(/\\?\||#/) ?? [];
  return path?.trim().replace(/\.md$/i, '');
}
