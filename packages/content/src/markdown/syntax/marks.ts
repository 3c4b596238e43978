import {
  type Draft,
  type DraftElement,
  draftText,
  eachElement,
  element,
  isPending,
  standIn,
} from '../draft.ts';
import { blank } from '../parser/prose.ts';
import type { Syntax, Token } from './syntax.ts';

/** Tokens for the marks at both ends of a match. What stands between them is parsed as usual. */
export function markPair(
  kind: string,
  { 0: found, index }: RegExpExecArray,
  open: string,
  close = open,
): Token[] {
  const end = index + found.length;
  const pair = String(index);
  return [
    { start: index, end: index + open.length, meaning: standIn(`open ${kind}`, pair, [open]) },
    { start: end - close.length, end, meaning: standIn(`close ${kind}`, pair, [close]) },
  ];
}

/** Wraps what stands between each pair of marks. A pair that other markup has parted stays text. */
export function wrapPairs(
  root: DraftElement,
  kind: string,
  wrap: (content: Draft[], mark: string) => DraftElement,
): void {
  const [opening, closing] = [`open ${kind}`, `close ${kind}`];
  eachElement(root, (parent) => {
    if (!parent.children.some((child) => isPending(child, closing))) return;
    const wrapped: Draft[] = [];
    const opened = new Map<string | undefined, number>();
    for (const child of parent.children) {
      if (isPending(child, opening)) opened.set(child.value, wrapped.length);
      const start = isPending(child, closing) ? opened.get(child.value) : undefined;
      wrapped.push(start === undefined ? child : wrap(wrapped.splice(start).slice(1), draftText([child])));
    }
    parent.children = wrapped;
  });
}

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
