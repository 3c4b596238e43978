import { printHtml, type TreeNode } from '@waylore/content';
import { type Lexicon, numberIn, weightIn } from '@waylore/runtime/search';
import { fileOf } from '../pages/urls.ts';
import { PAGEFIND_ORDER, PAGEFIND_WEIGHT_STEP, pagefindLanguage, pagefindWord } from './format.ts';
import type { IndexedPage, LanguageIndex } from './indexer.ts';

/** Pagefind rounds a weight down. It would join a full stop to the last word, and then split that at its digits. */
function paragraphOf(words: readonly string[], weight: number): TreeNode {
  const steps = (weight + 0.5) * PAGEFIND_WEIGHT_STEP;
  return ['p', { 'data-pagefind-weight': steps.toFixed(3) }, `${words.join(' ')} .`];
}

function documentOf(
  { filters, weights }: IndexedPage,
  number: number,
  locale: string,
  words: readonly string[],
): string {
  const head = Object.entries(filters).flatMap(([name, values]) =>
    values.map((content): TreeNode => ['meta', { 'data-pagefind-filter': `${name}[content]`, content }]),
  );
  const byWeight: string[][] = [];
  for (const weighed of weights) {
    const alike = byWeight[weightIn(weighed)] ?? [];
    byWeight[weightIn(weighed)] = alike;
    alike.push(words[numberIn(weighed)] ?? '');
  }
  // Pagefind would pass over a page without a word.
  const body =
    weights.length > 0
      ? byWeight.flatMap((alike, weight) => [paragraphOf(alike, weight)])
      : [paragraphOf([pagefindWord('')], 1)];
  const order = { 'data-pagefind-sort': `${PAGEFIND_ORDER}:${number}` };
  return printHtml([
    ['html', { lang: pagefindLanguage(locale) }, ['head', {}, ...head], ['body', order, ...body]],
  ]);
}

/** The pages as Pagefind reads them, by path. Each has its terms once, with their weights. */
export function* documentsOf(
  languages: readonly LanguageIndex[],
  lexicon: Lexicon,
): Generator<[string, string]> {
  const words = lexicon.terms.map(pagefindWord);
  for (const { locale, pages } of languages) {
    for (const [number, page] of pages.entries())
      yield [fileOf(page.url), documentOf(page, number, locale, words)];
  }
}
