import type { ArticleBody, ArticleSummary, Category, Passage, TermList } from '../articles/format.ts';
import { unknownId, WayloreError } from '../core/error.ts';
import { isRecord, own } from '../json/json.ts';
import type { Shape } from '../json/shape.ts';
import { type Files, INDEX_FILE, openFiles, type Read } from './files.ts';
import { BUNDLE_FORMAT, type BundleFiles, type BundleIndex, type BundleLocale } from './format.ts';
import { SHAPES } from './shapes.ts';

/** An article's present ID, and the section that was asked for. */
export interface Located {
  readonly id: string;
  readonly section?: string;
  /** The two as one `ContentRef`. */
  readonly ref: string;
}

/**
 * A bundle in one language. It never changes, so runtimes can share it. It withholds nothing:
 * what a player may see comes from `lore.wiki`.
 */
export interface Content {
  readonly index: BundleIndex;
  readonly locale: BundleLocale;
  /** Finds an article with or without a `#section`, by present or former IDs. */
  locate(ref: string): Located | undefined;
  title(id: string): string | undefined;
  string(key: string): string | undefined;
  isScript(id: string): boolean;
  body(id: string): Promise<ArticleBody>;
  /** What `body` has already given. */
  loadedBody(id: string): ArticleBody | undefined;
  summary(id: string): Promise<ArticleSummary>;
  contents(): Promise<readonly Category[]>;
  /** These three are for search: an article's plain text, every term, and the articles that hold one. */
  passages(id: string): Promise<readonly Passage[]>;
  terms(): Promise<TermList>;
  postings(term: number): Promise<readonly number[]>;
  /** One of `index.data`. */
  data(name: string): Promise<unknown>;
  /** The address of a path in the bundle. */
  url(path: string): string;
  /** The same bundle in another language. `de-AT` is served by `de`. */
  inLocale(code: string): Promise<Content>;
}

export interface LoadOptions {
  /** The player's language. One that the bundle lacks gives the default. */
  readonly locale?: string;
  /** Replaces `fetch`, for bundles on disk or in an archive. */
  readonly read?: Read;
}

const CURRENT_INDEX: Shape = (value) => {
  if (isRecord(value) && typeof value.format === 'number' && value.format !== BUNDLE_FORMAT) {
    throw new Error(`its format is ${value.format}, and this runtime reads format ${BUNDLE_FORMAT}`);
  }
  return SHAPES.index(value);
};

function findLocale({ locales }: BundleIndex, wanted: string): BundleLocale | undefined {
  const parts = (code: string): string[] => code.toLowerCase().split(/[-_]/);
  const asked = parts(wanted);
  const related = locales.filter(({ code }) => parts(code)[0] === asked[0]);
  return related.find(({ code }) => parts(code).join() === asked.join()) ?? related[0];
}

async function openLocale(files: Files, index: BundleIndex, locale: BundleLocale): Promise<Content> {
  const load = <Kind extends keyof BundleFiles>(
    kind: Kind,
    name: string = kind,
  ): Promise<BundleFiles[Kind]> => files.load(`${locale.folder}/${name}.json`, SHAPES[kind]);
  const text = await load('text');
  const positions = new Map(index.articles.map((id, position) => [id, position]));
  const strings = new Map(Object.entries(text.strings));
  const scripts = new Set(index.scripts);
  const bodies = new Map<string, ArticleBody>();

  async function fromChunk<Kind extends 'bodies' | 'summaries' | 'passages'>(
    kind: Kind,
    id: string,
  ): Promise<BundleFiles[Kind][number]> {
    const position = positions.get(id);
    if (position === undefined) throw unknownId('article', id);
    const name = `${kind}-${Math.floor(position / index.chunkSize)}`;
    const entry = (await load(kind, name))[position % index.chunkSize];
    if (!entry) throw new WayloreError('load-failed', `${name}.json lacks the article "${id}"`);
    return entry;
  }

  return {
    index,
    locale,
    url: files.url,
    locate(ref) {
      // A derived ID may hold a "#" of its own.
      if (positions.has(ref)) return { id: ref, ref };
      const [name = '', asked] = ref.split('#');
      const id = positions.has(name) ? name : own(index.previousIds, name);
      if (id === undefined) return undefined;
      if (!asked) return { id, ref: id };
      const present = own(index.previousIds, `${id}#${asked}`) ?? `${id}#${asked}`;
      return { id, section: present.slice(id.length + 1), ref: present };
    },
    title: (id) => text.titles[positions.get(id) ?? -1],
    string: (key) => strings.get(key),
    isScript: (id) => scripts.has(id),
    async body(id) {
      const body = await fromChunk('bodies', id);
      bodies.set(id, body);
      return body;
    },
    loadedBody: (id) => bodies.get(id),
    summary: (id) => fromChunk('summaries', id),
    contents: () => load('contents'),
    passages: (id) => fromChunk('passages', id),
    terms: () => load('terms'),
    async postings(term) {
      const { chunkSize } = await load('terms');
      return (await load('postings', `postings-${Math.floor(term / chunkSize)}`))[term % chunkSize] ?? [];
    },
    async data(name) {
      const path = own(index.data, name);
      if (path === undefined) throw unknownId('bundled data named', name);
      return files.load(path);
    },
    async inLocale(code) {
      const other = findLocale(index, code);
      if (!other) throw unknownId('language', code);
      return openLocale(files, index, other);
    },
  };
}

/** Loads what a game needs to start, from a bundle's folder. Bodies, summaries and search load on use. */
export async function loadContent(
  url: string | { readonly href: string },
  options: LoadOptions = {},
): Promise<Content> {
  const files = openFiles(typeof url === 'string' ? url : url.href, options.read);
  const index = await files.load<BundleIndex>(INDEX_FILE, CURRENT_INDEX);
  const locale = findLocale(index, options.locale ?? '') ?? index.locales[0];
  if (!locale) throw new WayloreError('load-failed', `${files.url(INDEX_FILE)} lists no language`);
  return openLocale(files, index, locale);
}
