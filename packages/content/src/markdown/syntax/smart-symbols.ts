import { element, standIn } from '../draft.ts';
import { type Syntax, tokensOf } from './syntax.ts';

const SYMBOLS: Readonly<Record<string, string>> = {
  '(tm)': '™',
  '(c)': '©',
  '(r)': '®',
  'c/o': '℅',
  '+/-': '±',
  '=/=': '≠',
  '<-->': '↔',
  '-->': '→',
  '<--': '←',
  '1/2': '½',
  '1/4': '¼',
  '3/4': '¾',
  '1/3': '⅓',
  '2/3': '⅔',
  '1/5': '⅕',
  '2/5': '⅖',
  '3/5': '⅗',
  '4/5': '⅘',
  '1/6': '⅙',
  '5/6': '⅚',
  '1/8': '⅛',
  '3/8': '⅜',
  '5/8': '⅝',
  '7/8': '⅞',
};

const SYMBOL =
  /\(tm\)|\((?<!\w\()[cr]\)|\bc\/o\b|\+\/-|=\/=|<-->|--(?<![-!]--)>|<(?<!8<)--(?!-)|\d(?<![\w/.]\d)(?:\/\d(?![\w/])|\d{0,8}(?:st|nd|rd|th)\b)/g;

/** Zensical's `(c)`, `-->`, `1/2` and `1st`. */
export const smartSymbols: Syntax = {
  inline(prose) {
    let lettered: boolean | undefined;
    return tokensOf(prose, SYMBOL, (raw, { index }) => {
      if (/^\d+[a-z]/.test(raw))
        return standIn('ordinal', '', [raw.slice(0, -2), element('sup', {}, [raw.slice(-2)])]);
      lettered ??= prose.text.includes('(b)');
      const closesComment =
        raw === '-->' && prose.source.text.slice(Math.max(0, index - 200), index).includes('<!--');
      return (raw === '(c)' && lettered) || closesComment ? undefined : SYMBOLS[raw];
    });
  },
};
