import type { Passage } from '@waylore/content';

/** What search knows of an article. */
export interface SearchPage {
  readonly id: string;
  /** Like an article's `url`. */
  readonly url: string;
  readonly title: string;
  readonly summary: string | undefined;
  readonly category: string | undefined;
  readonly tags: readonly string[];
}

/** One language's search for `--offline`. A script sets it, since `file://` allows no fetch. */
export interface OfflineIndex {
  /** Here `url` is encoded and names the file. */
  readonly pages: readonly SearchPage[];
  readonly passages: readonly Passage[];
}

export function offlineIndexName(lang: string): string {
  return `search-${lang}.js`;
}
