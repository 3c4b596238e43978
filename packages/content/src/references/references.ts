import type { Place, Position } from '../diagnostics/diagnostic.ts';
import { append } from '../maps.ts';

/** Something that a project defines in one place and may refer to in others. */
export interface Name {
  readonly kind:
    | 'article'
    | 'section'
    | 'file'
    | 'encounter'
    | 'node'
    | 'choice'
    | 'stage'
    | 'step'
    | 'flag'
    | 'fact'
    | 'trigger'
    | 'command'
    | 'uiTarget'
    | 'string'
    | 'table'
    | 'worldEntry';
  /**
   * Its present ID, also where a former one was typed. A part follows its owner after a `#`:
   * `article#section`, `encounter#node`, `encounter#node#choice`, `stage#step`, `rooms#hall`. A file has its path.
   */
  readonly id: string;
  /** For an encounter of one map, and its parts: two maps may use the same ID. */
  readonly map?: string;
}

/** Where a name stands. The range covers the name alone: no quotes, and of `a#b` only its own part. */
export interface Occurrence extends Name {
  /** A `use` spells the ID. A `link` gets there by a path, a title or a heading's words, and outlives a new ID. */
  readonly role: 'definition' | 'use' | 'link';
  readonly place: Place & { readonly endLine?: number; readonly endColumn?: number };
}

function keyOf({ kind, id, map = '' }: Name): string {
  return `${kind}\n${map}\n${id}`;
}

function isBefore(a: Position, b: Position): boolean {
  return (a.line - b.line || a.column - b.column) < 0;
}

/** Where each name of a project is defined and used. A name that is used but never defined is in it too. */
export class References {
  readonly #byName = new Map<string, Occurrence[]>();
  readonly #byFile = new Map<string, Occurrence[]>();

  constructor(occurrences: readonly Occurrence[]) {
    const seen = new Set<string>();
    for (const occurrence of occurrences) {
      const { file, line, column } = occurrence.place;
      const name = keyOf(occurrence);
      if (seen.size === seen.add(`${name}\n${file}:${line}:${column}`).size) continue;
      append(this.#byName, name, occurrence);
      append(this.#byFile, file, occurrence);
    }
  }

  /** There may be several: an article or a string has one in each language. */
  definitionsOf(name: Name): Occurrence[] {
    return this.#byName.get(keyOf(name))?.filter(({ role }) => role === 'definition') ?? [];
  }

  /** Links included. */
  usesOf(name: Name): Occurrence[] {
    return this.#byName.get(keyOf(name))?.filter(({ role }) => role !== 'definition') ?? [];
  }

  /** In the order of the text. */
  in(file: string): Occurrence[] {
    return this.#byFile.get(file)?.toSorted((a, b) => (isBefore(a.place, b.place) ? -1 : 1)) ?? [];
  }

  /** What a cursor is in, or touches. Of nested ranges, the inner one. */
  at(file: string, cursor: Position): Occurrence | undefined {
    return this.in(file).findLast(({ place }) => {
      const end = { line: place.endLine ?? place.line, column: place.endColumn ?? place.column };
      return !isBefore(cursor, place) && !isBefore(end, cursor);
    });
  }
}

/** Takes the occurrences of one compilation. Nothing is indexed until somebody asks. */
export class Recorder {
  readonly #occurrences: Occurrence[] = [];
  readonly #deferred: (() => void | Promise<void>)[] = [];
  #references: Promise<References> | undefined;

  define(name: Name, place: Place): void {
    this.#occurrences.push({ ...name, role: 'definition', place });
  }

  use(name: Name, place: Place): void {
    this.#occurrences.push({ ...name, role: 'use', place });
  }

  link(name: Name, place: Place): void {
    this.#occurrences.push({ ...name, role: 'link', place });
  }

  /** Puts off recording that takes work of its own. `record` must not read the disk, which may have changed. */
  later(record: () => void | Promise<void>): void {
    this.#deferred.push(record);
  }

  references(): Promise<References> {
    this.#references ??= Promise.all(this.#deferred.map(async (record) => record())).then(
      () => new References(this.#occurrences),
    );
    return this.#references;
  }
}
