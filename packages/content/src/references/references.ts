import type { Place, Position } from '../diagnostics/diagnostic.ts';
import { byPlace } from '../diagnostics/position.ts';
import { groupBy, once } from '../maps.ts';

/** Something that a project defines in one place and may refer to in others. */
export interface Name {
  readonly kind:
    | 'article'
    | 'section'
    | 'file'
    | 'encounter'
    | 'node'
    | 'choice'
    | 'objective'
    | 'objectiveStep'
    | 'stage'
    | 'step'
    | 'hint'
    | 'grant'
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
   * `article#section`, `encounter#node`, `encounter#node#choice`, `stage#step`, `objective#step`,
   * `rooms#hall`. A file has its path.
   */
  readonly id: string;
  /** For an encounter of one map, and its parts: two maps may use the same ID. */
  readonly map?: string;
}

/** A path as it was typed, with what a move needs to spell it anew. */
export interface TypedPath {
  /** Percent-decoded. */
  readonly path: string;
  readonly syntax: 'markdown' | 'html' | 'wikilink' | 'frontmatter' | 'snippet' | 'setting';
  /** The page that it is read from. For a snippet or a setting, the folder at which it starts. */
  readonly from: string;
}

/** Where a name stands. The range covers the name alone: no quotes, and of `a#b` only its own part. */
export interface Occurrence extends Name {
  /** A `use` spells the ID. A `link` gets there by a path, a title or a heading's words, and outlives a new ID. */
  readonly role: 'definition' | 'use' | 'link';
  readonly place: Place;
  readonly typed?: TypedPath;
}

export function keyOf({ kind, id, map = '' }: Name): string {
  return `${kind}\n${map}\n${id}`;
}

/** Each once, in the order of the files and of their text. */
function inOrder(occurrences: readonly Occurrence[]): Occurrence[] {
  const distinct = new Map(
    occurrences.map((each) => [
      `${keyOf(each)}\n${each.place.file}:${each.place.line}:${each.place.column}`,
      each,
    ]),
  );
  return [...distinct.values()].sort((a, b) => byPlace(a.place, b.place));
}

/** Where each name of a project is defined and used. A name that is used but never defined is in it too. */
export class References {
  /** As recorded, so one place may be here more than once: a snippet is read from each page that shows it. */
  readonly all: readonly Occurrence[];
  #byName: Map<string, Occurrence[]> | undefined;
  #byFile: Map<string, Occurrence[]> | undefined;

  constructor(all: readonly Occurrence[]) {
    this.all = all;
  }

  /** There may be several: an article or a string has one in each language. */
  definitionsOf(name: Name): Occurrence[] {
    return this.#of(name).filter(({ role }) => role === 'definition');
  }

  /** Links included. */
  usesOf(name: Name): Occurrence[] {
    return this.#of(name).filter(({ role }) => role !== 'definition');
  }

  in(file: string): Occurrence[] {
    this.#byFile ??= groupBy(this.all, ({ place }) => place.file);
    return inOrder(this.#byFile.get(file) ?? []);
  }

  /** What a cursor is in, or touches. Of nested ranges, the inner one. */
  at(file: string, cursor: Position): Occurrence | undefined {
    return this.allAt(file, cursor).at(-1);
  }

  /** One word may name several things: a topic is a choice, a node and a section. */
  allAt(file: string, cursor: Position): Occurrence[] {
    const around = this.in(file).filter(({ place }) => {
      const end = { file, line: place.endLine ?? place.line, column: place.endColumn ?? place.column };
      return byPlace(place, { ...cursor, file }) <= 0 && byPlace({ ...cursor, file }, end) <= 0;
    });
    const inner = around.at(-1);
    return around.filter(({ place }) => inner && byPlace(place, inner.place) === 0);
  }

  #of(name: Name): Occurrence[] {
    this.#byName ??= groupBy(this.all, keyOf);
    return inOrder(this.#byName.get(keyOf(name)) ?? []);
  }
}

/** Records the pages in some files, or all. */
type PageRecording = (recorder: Recorder, files: readonly string[] | undefined) => Promise<void>;

/** Takes the occurrences of one compilation. Nothing is indexed until somebody asks. */
export class Recorder {
  readonly #occurrences: Occurrence[] = [];
  readonly #deferred: (() => void | Promise<void>)[] = [];
  readonly #withoutPages = once(async () => {
    await Promise.all(this.#deferred.map(async (record) => record()));
    return new References(this.#occurrences);
  });

  define(name: Name, place: Place): void {
    this.#occurrences.push({ ...name, role: 'definition', place });
  }

  use(name: Name, place: Place): void {
    this.#occurrences.push({ ...name, role: 'use', place });
  }

  link(name: Name, place: Place, typed?: TypedPath): void {
    this.#occurrences.push({ ...name, role: 'link', place, typed });
  }

  /** Puts off recording that takes work of its own. */
  later(record: () => void | Promise<void>): void {
    this.#deferred.push(record);
  }

  /**
   * Gives the function that makes the index. Pages are nearly all of a large project, so they are recorded
   * apart: the index holds only those that the function is given, if it is given any list.
   */
  indexer(recordPages: PageRecording): (pages?: readonly string[]) => Promise<References> {
    const withPages = async (pages?: readonly string[]): Promise<References> => {
      const own = new Recorder();
      await Promise.all([this.#withoutPages(), recordPages(own, pages)]);
      return new References([...this.#occurrences, ...own.#occurrences]);
    };
    const whole = once(withPages);
    return (pages) => (pages?.length === 0 ? this.#withoutPages() : pages ? withPages(pages) : whole());
  }
}
