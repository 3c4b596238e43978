import { element } from '../draft.ts';
import { misspeltValues } from '../values.ts';
import { extentOf, type Syntax, tokensOf } from './syntax.ts';

const PLACEHOLDER = /\{\{[ \t]{0,20}(?:data|key|fact|flag)\.[^{}\n]+\}\}/g;

/** `{{data.…}}`, `{{key.…}}`, `{{fact.…}}` and `{{flag.…}}`. In a table, a pipe in one may be escaped or not. */
export const placeholders: Syntax = {
  inHtml: true,
  inline(prose, context) {
    for (const { match, message, hint } of misspeltValues(prose.text))
      context.warn('misspelt-value', extentOf(match, prose), message, hint);
    return tokensOf(prose, PLACEHOLDER, (raw, match) => ({
      ...element('span', {}, [raw]),
      placeholder: raw
        .slice(2, -2)
        .replace(/\\([|_*])/g, '$1')
        .trim(),
      at: extentOf(match, prose),
    }));
  },
};
