import { JOINER } from '../parser/masks.ts';
import type { Rewrite } from '../source.ts';
import { BLANK, type Prose } from './syntax.ts';

const CJK = /[\u1100-\u11ff\u2e80-\ua4cf\uac00-\ud7af\uf900-\ufaff\ufe30-\ufe4f\uff00-\uffef\ud840-\ud8bf]/;
const PUNCTUATION = new RegExp(`[\\p{P}\\p{S}${BLANK}]`, 'u');
const LETTER = /[\p{L}\p{N}]/u;

/**
 * CommonMark will not close `**水源。**です`, as it expects a space after punctuation. In scripts that are
 * written without spaces, an unseen letter goes between the marks and the punctuation.
 */
export function cjkJoiners({ text }: Prose): Rewrite[] {
  if (!CJK.test(text)) return [];
  return Array.from(text.matchAll(/\*+|~~/g)).flatMap(({ 0: marks, index }) => {
    const end = index + marks.length;
    const [before, after] = [text[index - 1] ?? ' ', text[end] ?? ' '];
    if (!CJK.test(before + after)) return [];
    if (PUNCTUATION.test(before) && LETTER.test(after)) return [{ start: index, end: index, text: JOINER }];
    return LETTER.test(before) && PUNCTUATION.test(after) ? [{ start: end, end, text: JOINER }] : [];
  });
}
