import type { Article } from '@waylore/content';
import type { Target } from '../pages/page.ts';
import type { UrlSpace } from '../pages/urls.ts';
import type { NavNode, Subject } from './navigation.ts';

export const ENTRIES_PER_PAGE = 60;

export type Listed =
  | { readonly article: Article }
  | { readonly node: NavNode }
  | { readonly page: Subject }
  | { readonly group: Listing }
  | { readonly wanted: string; readonly sources: readonly Target[] };

/** A list of any length, on as many pages as it needs. */
export interface Listing extends Subject {
  /** What kind of thing the title names. */
  readonly kicker?: string;
  readonly size: number;
  /** They may be put in order only now, since an edit under the development server shows one page of many. */
  entries(): readonly Listed[];
  /** Of each of its pages. The first is `url`. */
  readonly urls: readonly string[];
}

export function holding(entries: readonly Listed[]): Pick<Listing, 'size' | 'entries'> {
  return { size: entries.length, entries: () => entries };
}

export function paginate(listing: Omit<Listing, 'urls'>, space: UrlSpace): Listing {
  const folder = listing.url.replace(/(^|\/)index\.html$/, '$1').replace(/\.html$/, '/');
  const further = Math.max(0, Math.ceil(listing.size / ENTRIES_PER_PAGE) - 1);
  const urls = Array.from({ length: further }, (_, index) => space.claim(`${folder}page/${index + 2}`));
  return { ...listing, urls: [listing.url, ...urls] };
}
