import { closeUp, pagefindQuery } from '../../search/unspaced.ts';
import { root } from '../page.ts';
import {
  type Engine,
  type Excerpt,
  type FilterName,
  type Filters,
  type Result,
  SECTIONS_PER_RESULT,
} from './engine.ts';

/** The part of Pagefind's browser API that we use. It ships no types for it. */
interface Pagefind {
  options(options: { basePath: string; baseUrl: string; excerptLength: number }): Promise<void>;
  filters(): Promise<Partial<Record<FilterName, Record<string, number>>>>;
  search(
    query: string | null,
    options: { filters: Filters },
  ): Promise<{ results: { data(): Promise<Fragment> }[] }>;
}

const MARKS = /<\/?mark>/g;

interface Fragment {
  readonly raw_url: string;
  readonly excerpt: string;
  readonly meta: { readonly title: string };
  readonly sub_results: readonly {
    readonly title: string;
    readonly excerpt: string;
    readonly anchor?: { readonly id: string };
    readonly locations: readonly number[];
  }[];
}

/** An excerpt from the start of a section opens with its heading, which is shown above it already. */
function excerptOf(html: string, heading: string): Excerpt {
  const [, opening = '', rest = ''] = /^(.*?)\.(?:<\/mark>)? (.+)$/s.exec(closeUp(html)) ?? [];
  const repeats = opening.replace(MARKS, '').trim() === heading;
  const pieces = (repeats ? rest : closeUp(html)).replaceAll('</mark><mark>', '').split(MARKS);
  return pieces.map((piece) => piece.replaceAll('&lt;', '<').replaceAll('&gt;', '>'));
}

function resultOf({ raw_url, meta, excerpt, sub_results }: Fragment): Result {
  const href = root + raw_url.slice(1);
  const sections = sub_results
    .toSorted((a, b) => b.locations.length - a.locations.length)
    .flatMap(({ anchor, title, excerpt }) =>
      anchor
        ? [
            {
              title: closeUp(title),
              href: `${href}#${encodeURIComponent(anchor.id)}`,
              excerpt: excerptOf(excerpt, closeUp(title)),
            },
          ]
        : [],
    )
    .slice(0, SECTIONS_PER_RESULT);
  const opening = sub_results.find(({ anchor }) => !anchor)?.excerpt ?? (sections.length > 0 ? '' : excerpt);
  return { title: closeUp(meta.title), href, excerpt: excerptOf(opening, closeUp(meta.title)), sections };
}

let attempts = 0;

export async function loadPagefind(): Promise<Engine> {
  const base = new URL(root).pathname;
  // A browser remembers that a module failed to load, so a retry asks under another name.
  const retry = attempts++ > 0 ? `?${attempts}` : '';
  const pagefind: Pagefind = await import(/* @vite-ignore */ `${base}pagefind/pagefind.js${retry}`);
  await pagefind.options({ basePath: `${base}pagefind/`, baseUrl: base, excerptLength: 24 });
  const { category = {}, tag = {} } = await pagefind.filters();
  return {
    filters: { category: Object.keys(category), tag: Object.keys(tag) },
    async search(query, filters) {
      const { results } = await pagefind.search(pagefindQuery(query) || null, { filters });
      return results.map((result) => async () => resultOf(await result.data()));
    },
  };
}
