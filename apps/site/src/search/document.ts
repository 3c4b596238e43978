import { printHtml, type TreeNode } from '@waylore/content';
import { MENTION } from '@waylore/runtime/search';
import { pagefindLanguage, pagefindWords, type SearchPage } from './format.ts';

/**
 * An article as Pagefind reads it: each term once, with its weight. The passages, from which excerpts are
 * cut, are the title of an anchor, as Pagefind stores that and does not index it.
 */
export function searchDocument(
  lang: string,
  { filters, passages }: SearchPage,
  weights: ReadonlyMap<string, number>,
): string {
  const head = Object.entries(filters).flatMap(([name, values]) =>
    values.map((content): TreeNode => ['meta', { 'data-pagefind-filter': `${name}[content]`, content }]),
  );
  const words = new Map<number, string[]>();
  weights.forEach((weight, term) => {
    const terms = words.get(weight);
    if (terms) terms.push(term);
    else words.set(weight, [term]);
  });
  const body: TreeNode[] = [
    ['div', { id: 'passages', 'data-pagefind-title': JSON.stringify(passages) }],
    ...[...words].map(
      ([weight, terms]): TreeNode => [
        'p',
        { 'data-pagefind-weight': `${weight / MENTION}` },
        pagefindWords(terms),
      ],
    ),
  ];
  return printHtml([
    ['html', { lang: pagefindLanguage(lang) }, ['head', {}, ...head], ['body', {}, ...body]],
  ]);
}
