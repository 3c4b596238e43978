import type { Content, Wiki } from '@waylore/runtime';
import { type Answer, postingsIndex, search } from '@waylore/runtime/search';

/** Searches what a bundle `shows`. It loads the list of terms, and the postings of the query's own. */
export async function searchBundle(content: Content, query: string, shows: Wiki['shows']): Promise<Answer> {
  const { index, postings, passages } = content;
  const list = await content.terms();
  return search(postingsIndex({ list, articles: index.articles, postings, passages, shows }), query);
}
