import type { ArticleBody, ArticleSummary, Category } from '../articles/format.ts';
import { unknownId, WayloreError } from '../core/error.ts';
import { isRecord, own } from '../json/json.ts';
import type { Shape } from '../json/shape.ts';
import { type Files, INDEX_NAME, openFiles, type Read } from './files.ts';
import { BUNDLE_FORMAT, type BundleIndex, type BundleLocale, type BundleText } from './format.ts';
import { BODIES_FILE, CONTENTS_FILE, INDEX_FILE, SUMMARIES_FILE, TEXT_FILE } from './shapes.ts';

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
  /** One of this language's files, by its name without `.json`. */
  file<Value>(name: string, shape: Shape): Promise<Value>;
  /** An article's entry in the files of one kind, each of which holds a chunk of the articles. */
  entry<Value>(kind: string, id: string, shape: Shape): Promise<Value>;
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
  return INDEX_FILE(value);
};

function findLocale({ locales }: BundleIndex, wanted: string): BundleLocale | undefined {
  const parts = (code: string): string[] => code.toLowerCase().split(/[-_]/);
  const asked = parts(wanted);
  const related = locales.filter(({ code }) => parts(code)[0] === asked[0]);
  return related.find(({ code }) => parts(code).join() === asked.join()) ?? related[0];
}

function startingLocale(files: Files, index: BundleIndex, wanted = ''): BundleLocale {
  const locale = findLocale(index, wanted) ?? index.locales[0];
  if (!locale) throw new WayloreError('load-failed', `${files.url(INDEX_NAME)} lists no language`);
  return locale;
}

async function openLocale(files: Files, index: BundleIndex, locale: BundleLocale): Promise<Content> {
  return contentOf(files, index, locale, await files.load(`${locale.folder}/text.json`, TEXT_FILE));
}

function contentOf(files: Files, index: BundleIndex, locale: BundleLocale, text: BundleText): Content {
  const file: Content['file'] = (name, shape) => files.load(`${locale.folder}/${name}.json`, shape);
  const positions = new Map(index.articles.map((id, position) => [id, position]));
  const strings = new Map(Object.entries(text.strings));
  const scripts = new Set(index.scripts);
  const bodies = new Map<string, ArticleBody>();

  async function entry<Value>(kind: string, id: string, shape: Shape): Promise<Value> {
    const position = positions.get(id);
    if (position === undefined) throw unknownId('article', id);
    const name = `${kind}-${Math.floor(position / index.chunkSize)}`;
    const found = (await file<Value[]>(name, shape))[position % index.chunkSize];
    if (!found) throw new WayloreError('load-failed', `${name}.json lacks the article "${id}"`);
    return found;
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
      const body = await entry<ArticleBody>('bodies', id, BODIES_FILE);
      bodies.set(id, body);
      return body;
    },
    loadedBody: (id) => bodies.get(id),
    summary: (id) => entry('summaries', id, SUMMARIES_FILE),
    contents: () => file('contents', CONTENTS_FILE),
    file,
    entry,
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
  const index = await files.load<BundleIndex>(INDEX_NAME, CURRENT_INDEX);
  return openLocale(files, index, startingLocale(files, index, options.locale));
}

/** As `loadContent`, without waiting: for code that already holds `index.json` and the default language's `text.json`. */
export function createContent(
  url: string,
  { index, text }: { readonly index: BundleIndex; readonly text: BundleText },
  { read }: Pick<LoadOptions, 'read'> = {},
): Content {
  const files = openFiles(url, read);
  return contentOf(files, index, startingLocale(files, index), text);
}
