import type { BundleText, Category } from '@waylore/runtime';
import { grammarOf } from '@waylore/runtime/search';
import { fold } from '../files/paths.ts';
import { remembered } from '../maps.ts';
import type { Article, Edition, NavItem, Registry } from '../registry.ts';
import { CHUNK_SIZE, type Chunk, chunkOf } from './chunks.ts';
import { type TermFiles, TermIndex } from './terms.ts';

/** A bundle names its files before it has read a word, so the chunks of postings are counted by articles. */
const ARTICLES_PER_POSTINGS_CHUNK = 32;

/** A chunk's files, as JSON. */
type Texts = Record<keyof Chunk, string>;

function numbersBelow(count: number): number[] {
  return Array.from({ length: Math.ceil(count) }, (_, number) => number);
}

/** The files in one language's folder, each as the function that makes it. */
export function languageFiles(
  ids: readonly string[],
  edition: Edition,
  registry: Registry,
): Map<string, () => Promise<string>> {
  const articles = ids.flatMap((id) => edition.articles.get(id) ?? edition.scripts.get(id) ?? []);
  const chunks = numbersBelow(articles.length / CHUNK_SIZE);
  const postingsChunks = numbersBelow(articles.length / ARTICLES_PER_POSTINGS_CHUNK);
  /** The lighter parts of the chunks made so far, so that writing every file draws each body once. */
  const made = new Map<number, Omit<Texts, 'bodies'>>();
  let termFiles: Promise<TermFiles> | undefined;

  async function make(number: number): Promise<Texts> {
    const own = articles.slice(number * CHUNK_SIZE, (number + 1) * CHUNK_SIZE);
    const { bodies, summaries, passages } = await chunkOf(own, edition, registry);
    const parts = { summaries: JSON.stringify(summaries), passages: JSON.stringify(passages) };
    made.set(number, parts);
    return { ...parts, bodies: JSON.stringify(bodies) };
  }

  async function lighter(number: number): Promise<Omit<Texts, 'bodies'>> {
    return made.get(number) ?? make(number);
  }

  async function indexTerms(): Promise<TermFiles> {
    const index = new TermIndex(grammarOf(edition.locale, registry.editions[0].locale));
    for (const number of chunks) {
      for (const passages of JSON.parse((await lighter(number)).passages)) index.add(passages);
    }
    return index.files(postingsChunks.length);
  }

  function indexed(): Promise<TermFiles> {
    termFiles ??= indexTerms();
    return termFiles;
  }

  async function text(): Promise<string> {
    const kinds = [registry.structure.strings, registry.structure.labels];
    const { builtInWords } = await import('../game/strings/element-words.ts');
    const strings = Object.fromEntries([
      ...Object.entries(builtInWords(edition.locale) ?? {}).map(([name, word]) => [`ui._${name}`, word]),
      ...kinds.flatMap((kind) => [...(kind.get(edition.locale) ?? [])]),
    ]);
    return JSON.stringify({ titles: articles.map(({ title }) => title), strings } satisfies BundleText);
  }

  const files = new Map([['text.json', text]]);
  files.set('contents.json', async () => JSON.stringify(contentsOf(articles, edition)));
  for (const number of chunks) {
    files.set(`bodies-${number}.json`, async () => (await make(number)).bodies);
    files.set(`summaries-${number}.json`, async () => (await lighter(number)).summaries);
    files.set(`passages-${number}.json`, async () => (await lighter(number)).passages);
  }
  for (const number of postingsChunks) {
    files.set(`postings-${number}.json`, async () => (await indexed()).postings[number] ?? '[]');
  }
  return files.set('terms.json', async () => (await indexed()).terms);
}

/** Each article of the navigation, in order, with the innermost section that holds it. */
function* inOrder(
  items: readonly NavItem[],
  section: NavItem | undefined,
): Generator<[string, NavItem | undefined]> {
  for (const item of items) {
    const holder = item.children.length > 0 ? item : section;
    if (item.id !== undefined) yield [item.id, holder];
    yield* inOrder(item.children, holder);
  }
}

/**
 * Groups the articles by `category`, in the order of the navigation. In a wiki that uses no categories,
 * the navigation's sections are the groups.
 */
function contentsOf(articles: readonly Article[], edition: Edition): Category[] {
  const sections = new Map(inOrder(edition.nav, undefined));
  const ranks = new Map([...sections.keys()].map((id, rank) => [id, rank]));
  const rankOf = ({ id }: Article): number => ranks.get(id) ?? ranks.size;
  const hasCategories = articles.some(
    ({ id, category }) => category !== undefined && !edition.scripts.has(id),
  );
  const nameOf = ({ id, category }: Article): string => {
    if (hasCategories) return category ?? '';
    const section = sections.get(id);
    return section && !edition.articles.get(section.id ?? '')?.locked ? section.title : '';
  };

  const listed = [...articles.entries()]
    .filter(([, { id, kind }]) => kind !== 'index' && !edition.scripts.has(id))
    .sort(([, a], [, b]) => rankOf(a) - rankOf(b));
  const categories = new Map<string, { name: string; articles: number[] }>();
  for (const [position, article] of listed) {
    const name = nameOf(article);
    remembered(categories, fold(name), () => ({ name, articles: [] })).articles.push(position);
  }
  const orderOf = (position: number): number => articles[position]?.sortOrder ?? Number.MAX_VALUE;
  for (const category of categories.values()) category.articles.sort((a, b) => orderOf(a) - orderOf(b));
  return [...categories.values()];
}
