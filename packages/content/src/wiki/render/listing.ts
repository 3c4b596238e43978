import type { TreeElement, TreeNode } from '@waylore/runtime';
import { isWithin } from '../../files/paths.ts';
import type { Addresses, Edition } from '../article.ts';
import { postDate } from '../identify/blog.ts';
import type { Wiki } from '../wiki.ts';

/** A folder of thousands is browsed through the contents, or the site's own pages for it. */
const MAX_LISTED = 500;

/** Links to articles. Those that the output cannot address are left out. */
export function listOf(ids: readonly string[], { articles }: Edition, addresses: Addresses): TreeNode[] {
  const items = ids.slice(0, MAX_LISTED).flatMap((id): TreeElement[] => {
    const article = articles.get(id);
    const address = article && addresses.article(article, undefined);
    return address ? [['li', article.locked ? { 'data-gate': id } : {}, ['a', address, article.title]]] : [];
  });
  if (ids.length > MAX_LISTED) items.push(['li', {}, '…']);
  return items.length > 0 ? [['ul', {}, ...items]] : [];
}

/** The posts that the front page of a blog lists, the newest first. */
export function postsOf(id: string, { project, folders, catalog }: Wiki): string[] {
  const blog = project.blogs.find(({ folder }) => folders.get(folder)?.id === id);
  if (!blog) return [];
  return [...catalog.entries.values()]
    .filter(({ original }) => isWithin(blog.posts, original.path))
    .map((entry) => ({ id: entry.id, day: Date.parse(postDate(entry.original) ?? '') || 0 }))
    .sort((a, b) => b.day - a.day)
    .map((post) => post.id);
}
