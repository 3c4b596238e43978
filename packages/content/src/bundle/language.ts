import type { BundleText } from '@waylore/runtime';
import type { Edition, Registry } from '../registry/registry.ts';
import { CHUNK_SIZE, chunkOf } from './chunks.ts';
import { contentsOf } from './contents.ts';

/** The files in one language's folder, each as the function that makes it. */
export function languageFiles(
  ids: readonly string[],
  edition: Edition,
  registry: Registry,
): Map<string, () => Promise<string>> {
  const articles = ids.flatMap((id) => edition.articles.get(id) ?? []);
  const numbers = Array.from({ length: Math.ceil(articles.length / CHUNK_SIZE) }, (_, number) => number);
  /** The lighter parts of the chunks made so far, as JSON, so that writing every file draws each body once. */
  const made = new Map<number, { summaries: string; passages: string }>();

  async function make(number: number): Promise<{ bodies: string; summaries: string; passages: string }> {
    const chunk = await chunkOf(
      articles.slice(number * CHUNK_SIZE, (number + 1) * CHUNK_SIZE),
      edition,
      registry,
    );
    const parts = {
      summaries: JSON.stringify(chunk.summaries),
      passages: chunk.passages.map((passage) => JSON.stringify(passage)).join(),
    };
    made.set(number, parts);
    return { ...parts, bodies: JSON.stringify(chunk.bodies) };
  }

  async function text(): Promise<string> {
    const strings = Object.fromEntries(registry.structure.strings.get(edition.locale) ?? []);
    return JSON.stringify({ titles: articles.map(({ title }) => title), strings } satisfies BundleText);
  }

  async function search(): Promise<string> {
    const passages: string[] = [];
    for (const number of numbers) passages.push((made.get(number) ?? (await make(number))).passages);
    return `[${passages.filter(Boolean).join()}]`;
  }

  const files = new Map([['text.json', text]]);
  files.set('contents.json', async () => JSON.stringify(contentsOf(articles, edition)));
  for (const number of numbers) {
    files.set(`bodies-${number}.json`, async () => (await make(number)).bodies);
    files.set(`summaries-${number}.json`, async () => (made.get(number) ?? (await make(number))).summaries);
  }
  return files.set('search.json', search);
}
