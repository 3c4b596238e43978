import { element } from '../draft.ts';
import { blank } from '../parser/prose.ts';
import type { Syntax, Token } from './syntax.ts';
import { markPair, wrapPairs } from './wrapping.ts';

/** Two of `sign` on each side of text in one paragraph, with no space just inside them. */
function doubled(sign: string): RegExp {
  const content = String.raw`(?:[^\n${sign}]|${sign}(?!${sign})|\n(?![ \t>]*\n)){1,2000}`;
  return new RegExp(
    String.raw`${sign}{2}(?<!${sign}{3})(?![\s${sign}])${content}(?<!\s)${sign}{2}(?!${sign})`,
    'g',
  );
}

/** A mark before a digit closes nothing: `1~3/5~7` is two ranges. Nor does a tilde in Chinese, Japanese or Korean. */
const MARKS = [
  { tag: 'mark', sign: '==', pattern: doubled('=') },
  { tag: 'ins', sign: '^^', pattern: doubled(String.raw`\^`) },
  { tag: 'sup', sign: '^', pattern: /\^(?<![[^]\^)(?=[^_]|_[^^])(?:\\ |[^\s^[\]|\\])+\^(?![\d^])/g },
  { tag: 'sub', sign: '~', pattern: /~(?<!~~)(?:\\ |[^\s~|\\\u2e80-\ud7af\uff00-\uffef])+~(?![\d~])/g },
] as const;

/** `==marked==`, `^^inserted^^`, `x^2^` and `H~2~O`. */
export const marks: Syntax = {
  inline(prose) {
    let { text } = prose;
    return MARKS.flatMap(({ sign, pattern }): Token[] => {
      const tokens = Array.from(text.matchAll(pattern)).flatMap((match) => markPair('mark', match, sign));
      text = blank(text, tokens);
      return tokens;
    });
  },
  transform: (root) =>
    wrapPairs(root, 'mark', (content, mark) => {
      const unescaped = content.map((draft) =>
        typeof draft === 'string' ? draft.replaceAll('\\ ', ' ') : draft,
      );
      return element(MARKS.find(({ sign }) => sign === mark)?.tag ?? 'span', {}, unescaped);
    }),
};
