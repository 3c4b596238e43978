import type { Passage, TermList } from '../articles/format.ts';
import type { Content } from '../bundle/content.ts';
import type { BundleFiles } from '../bundle/format.ts';
import { PASSAGES_FILE, POSTINGS_FILE, TERMS_FILE } from '../bundle/shapes.ts';
import { type PostingsSource, postingsIndex } from './postings.ts';
import { type Answer, search } from './search.ts';

/** An article's plain text, heading by heading. It withholds nothing. */
export function passagesOf(content: Content, id: string): Promise<readonly Passage[]> {
  return content.entry('passages', id, PASSAGES_FILE);
}

/** Searches what a bundle `shows`. It loads the list of terms, and the postings of the query's own. */
export async function searchBundle(
  content: Content,
  query: string,
  shows: PostingsSource['shows'],
): Promise<Answer> {
  const list = await content.file<TermList>('terms', TERMS_FILE);
  async function postings(term: number): Promise<readonly number[]> {
    const name = `postings-${Math.floor(term / list.chunkSize)}`;
    return (await content.file<BundleFiles['postings']>(name, POSTINGS_FILE))[term % list.chunkSize] ?? [];
  }
  const passages = (id: string): Promise<readonly Passage[]> => passagesOf(content, id);
  return search(postingsIndex({ list, articles: content.index.articles, postings, passages, shows }), query);
}
