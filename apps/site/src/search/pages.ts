import { type Article, passagesOf, type TreeNode } from '@waylore/content';
import { type Grammar, grammarOf, type Passage } from '@waylore/runtime/search';
import { groupsOf } from '../articles/page.ts';
import type { SiteEdition } from '../edition/edition.ts';
import type { Target } from '../pages/page.ts';
import type { Filters } from './format.ts';

export function grammarIn({ edition, site }: SiteEdition): Grammar {
  return grammarOf(edition.locale, site.registry.editions[0].locale);
}

export function filtersOf(article: Article, edition: SiteEdition): Filters {
  const { category, tags } = groupsOf(article, edition);
  // Pagefind stores a value with its spaces joined.
  const nameOf = ({ title }: Target): string => title.trim().replace(/\s+/g, ' ');
  return { category: category ? [nameOf(category)] : [], tag: tags.map(nameOf) };
}

/** Of a locked article, which has no `open` tree, only the title is public. */
export function openPassagesOf(article: Article, open: readonly TreeNode[] | undefined): Passage[] {
  const { id, title } = article;
  const all = passagesOf(article, open ?? []);
  return open ? all : all.map(({ fallback }) => ({ id, heading: title, text: '', fallback }));
}
