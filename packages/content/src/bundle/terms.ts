import type { TermList } from '@waylore/runtime';
import { PostingsWriter } from '@waylore/runtime/search';

/** The texts of `terms.json`, and of each chunk of postings. */
export interface TermFiles {
  readonly terms: string;
  readonly postings: readonly string[];
}

/** A language's index, as files. Sorted terms share their beginnings, so a word's forms need few chunks. */
export class TermIndex extends PostingsWriter {
  files(chunks: number): TermFiles {
    const { list, postings } = this.finish();
    const chunkSize = Math.ceil(postings.length / Math.max(1, chunks));
    return {
      terms: JSON.stringify({ ...list, chunkSize } satisfies TermList),
      postings: Array.from({ length: chunks }, (_, number) =>
        JSON.stringify(postings.slice(number * chunkSize, (number + 1) * chunkSize)),
      ),
    };
  }
}
