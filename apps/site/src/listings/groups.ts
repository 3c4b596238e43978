import { type Article, fold, once, remembered } from '@waylore/content';
import type { EditionContent } from '../edition/edition.ts';
import { holding, type Listing, paginate } from '../edition/listing.ts';
import { slugOf, type UrlSpace } from '../pages/urls.ts';

/** A way to group articles: by tag, or by category. */
interface Grouping {
  readonly folder: string;
  readonly singular: string;
  readonly plural: string;
  namesOf(article: Article): readonly string[];
}

interface Groups {
  /** The page that lists them, where there are any. */
  readonly overview: Listing | undefined;
  readonly byKey: ReadonlyMap<string, Listing>;
}

/** Names that differ only in case are one group. */
export function listGroups(content: EditionContent, grouping: Grouping, space: UrlSpace): Groups {
  const found = new Map<string, { title: string; articles: Article[] }>();
  const keys = new Map<string, string>();
  for (const article of content.articles.values()) {
    for (const title of grouping.namesOf(article)) {
      const key = remembered(keys, title, () => fold(title));
      const { articles } = remembered(found, key, () => ({ title, articles: [] }));
      if (articles.at(-1) !== article) articles.push(article);
    }
  }
  const byKey = new Map<string, Listing>();
  if (found.size === 0) return { overview: undefined, byKey };

  const { compare } = new Intl.Collator(content.lang, { numeric: true });
  const parent = { title: grouping.plural, url: space.claim(content.prefix + grouping.folder) };
  for (const [key, { title, articles }] of [...found].sort(([a], [b]) => compare(a, b))) {
    const entries = once(() =>
      articles.sort((a, b) => compare(a.title, b.title)).map((article) => ({ article })),
    );
    const url = space.claim(parent.url + slugOf(title));
    byKey.set(
      key,
      paginate({ title, url, kicker: grouping.singular, parent, size: articles.length, entries }, space),
    );
  }
  const entries = [...byKey.values()].map((group) => ({ group }));
  return { overview: paginate({ ...parent, ...holding(entries) }, space), byKey };
}
