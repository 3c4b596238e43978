import { printHtml, type TreeNode } from '@waylore/content';
import type { SearchEntry } from '../pages/page.ts';
import { spaceOut } from './unspaced.ts';

function filter(name: string, content: string): TreeNode {
  return ['meta', { 'data-pagefind-filter': `${name}[content]`, content }];
}

/** An article as Pagefind reads it: its words, headings and filters, and no other markup to slow it. */
export function searchDocument({ lang, page, passages }: SearchEntry): string {
  const filters = [
    ...(page.category ? [filter('category', page.category)] : []),
    ...page.tags.map((tag) => filter('tag', tag)),
  ];
  const sections = passages.flatMap(({ anchor, heading, text }, index): TreeNode[] => [
    [index === 0 ? 'h1' : 'h2', anchor && index > 0 ? { id: anchor } : {}, spaceOut(heading).trim()],
    ['p', {}, spaceOut(text)],
  ]);
  return printHtml([['html', { lang }, ['head', {}, ...filters], ['body', {}, ...sections]]]);
}
