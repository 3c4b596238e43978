import { suggestOrList } from '../game/suggestions.ts';
import { type Data, fold } from '../yaml/index.ts';
import type { WorldFile } from './file.ts';
import { lastSegment, linkTarget } from './wikilinks.ts';

const loosely = (name: string): string => fold(name.normalize('NFC'));

/** The files of one kind, by every name that a reference may use for them. */
export class Catalog {
  readonly files = new Map<string, WorldFile>();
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
    for (const path of [file.path, lastSegment(file.path)]) this.#byPath.set(path, file);
    for (const name of [lastSegment(file.path), file.id]) this.#byLooseName.set(loosely(name), file);
  }

  /** Remembers why a file is no entry, for whoever refers to it. */
  passOver(names: readonly string[], reason: string): void {
    for (const name of names) this.#passedOver.set(loosely(name), reason);
  }

  /** By ID, else by file as Obsidian would find it. */
  find(target: string): WorldFile | undefined {
    const name = lastSegment(target);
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
    if (file) return file.id;
    const name = lastSegment(target);
    const hint = this.#passedOver.get(loosely(name)) ?? suggestOrList(name, this.files);
    at.error(
      'world-unknown-reference',
      `${key} references "${typed}" but no such ${this.noun} exists.`,
      hint,
    );
    return target;
  }
}

/** By the name of their kind. */
export type Catalogs = (kind: string) => Catalog;
