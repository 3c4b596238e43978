import { deserialize, serialize } from 'node:v8';
import type { Report } from '../diagnostics/diagnostic.ts';
import type { Cache } from '../files/cache.ts';
import { digestOf } from '../files/digest.ts';
import { attempt } from '../files/files.ts';
import { remembered } from '../maps.ts';
import { mayHoldComment, UNCLOSED, uncommented } from './comments.ts';
import { readCsv } from './csv.ts';
import { Data, DataSource } from './data.ts';
import { readJson } from './json.ts';
import { type DataNode, type Extent, isRecord, scalarAt } from './node.ts';
import { isReadable, LIMITS, type Parsed, repairFault } from './parsed.ts';
import { readYaml } from './yaml.ts';

const READERS = { yaml: readYaml, json: readJson, csv: readCsv };
const CACHE_NAME = 'data';

const parseCaches = new WeakMap<Cache, ParseCache>();

/** What the last compile made of each text, so that only a changed file is parsed again. */
export class ParseCache {
  /** Absent once a compile has been stored. A watcher's later ones stay in memory. */
  #cache: Cache | undefined;
  #known: ReadonlyMap<string, Parsed>;
  #used = new Map<string, Parsed>();

  static of(cache: Cache): ParseCache {
    return remembered(parseCaches, cache, () => new ParseCache(cache));
  }

  private constructor(cache: Cache) {
    this.#cache = cache;
    // There may be none, or a newer Node wrote it.
    this.#known =
      attempt(() => deserialize(Buffer.from(cache.read(CACHE_NAME) ?? '', 'base64'))) ?? new Map();
  }

  read(text: string, format: DataOrigin['format']): Parsed {
    const digest = digestOf(format, text);
    const parsed = this.#known.get(digest) ?? READERS[format](text);
    this.#used.set(digest, parsed);
    return parsed;
  }

  /** Ends a compile, and forgets the texts that it did not read. */
  save(): void {
    const [known, used] = [this.#known, this.#used];
    const isSame = used.size === known.size && [...used.keys()].every((digest) => known.has(digest));
    if (!isSame) this.#cache?.write(CACHE_NAME, serialize(used).toString('base64'));
    [this.#cache, this.#known, this.#used] = [undefined, used, new Map()];
  }
}

export interface DataOrigin {
  readonly file: string;
  readonly format: keyof typeof READERS;
  readonly cache?: ParseCache;
}

/** A file's documents, or undefined once the fault is reported. */
function documentsOf(text: string, { file, format, cache }: DataOrigin, report: Report): Data[] | undefined {
  const source = new DataSource(text, file, report);
  const parsed = cache ? cache.read(text, format) : READERS[format](text);
  for (const problem of parsed.problems) source.reportProblem(problem);
  if (!isReadable(parsed)) return undefined;
  for (const repair of parsed.repairs)
    report({ ...repairFault('data-unquoted', repair, source.place(repair)), file });
  const warn = (at: Extent): void => source.report('warning', at, 'comment-unclosed', UNCLOSED);
  return parsed.documents.map(
    (node) => new Data(mayHoldComment(text) ? uncommented(node, warn) : node, source),
  );
}

/** The definitions in a text: each document is one definition, or a list of them. */
export function parseDefinitions(text: string, origin: DataOrigin, report: Report): Data[] {
  const documents = documentsOf(text, origin, report) ?? [];
  return documents.flatMap((document) => (document.node.kind === 'list' ? document.items : document));
}

/** The one value in a text, or undefined once the fault is reported. An empty text is an empty mapping. */
export function parseData(text: string, origin: DataOrigin, report: Report): Data | undefined {
  const documents = documentsOf(text, origin, report);
  if (!documents) return undefined;
  const [first, second] = documents;
  second?.error('data-syntax', 'This file may hold only one document.', 'Remove the "---" line above.');
  return (
    first ??
    new Data(
      { kind: 'mapping', offset: 0, end: 0, entries: new Map() },
      new DataSource(text, origin.file, report),
    )
  );
}

/** Where `word` is next written in some code, with `follows` after it. Failing that, `from`. */
function findWord(text: string, word: string, follows: RegExp, from: Extent): Extent {
  for (let at = text.indexOf(word, from.offset); word && at !== -1; at = text.indexOf(word, at + 1)) {
    const end = at + word.length;
    if (!/[\w./-]/.test(text[at - 1] ?? '') && follows.test(text.slice(end, end + 8)))
      return { offset: at, end };
  }
  return from;
}

function locate(value: unknown, text: string, at: Extent, ancestors: readonly unknown[]): DataNode {
  if (ancestors.includes(value) || ancestors.length > LIMITS.depth) return scalarAt(at, value);
  const path = [...ancestors, value];
  if (Array.isArray(value)) {
    const items = value.map((item) =>
      locate(item, text, typeof item === 'string' ? findWord(text, item, /^["'`]/, at) : at, path),
    );
    return { kind: 'list', ...at, items };
  }
  if (!isRecord(value)) return scalarAt(at, value);
  const entries = Object.entries(value).map(([name, item]) => {
    const key = findWord(text, name, /^["']?\s*[:=,(]/, at);
    return [name, { key, node: locate(item, text, key, path) }] as const;
  });
  return { kind: 'mapping', ...at, entries: new Map(entries) };
}

/** A value that code made, such as the config. Each key, and each text in a list, is placed where that code first has it. */
export function valueData(
  value: unknown,
  { file, text }: { readonly file: string; readonly text: string },
  report: Report,
): Data {
  return new Data(locate(value, text, { offset: 0, end: 0 }, []), new DataSource(text, file, report));
}
