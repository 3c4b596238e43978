import type { Rewrite } from '../mapped-text.ts';
import { JOINER } from '../parser/masks.ts';
import { BLANK } from '../parser/prose.ts';
import type { Prose } from './syntax.ts';

const CJK = /[\u1100-\u11ff\u2e80-\ua4cf\uac00-\ud7af\uf900-\ufaff\ufe30-\ufe4f\uff00-\uffef\ud840-\ud8bf]/;
const PUNCTUATION = new RegExp(`[\\p{P}\\p{S}${BLANK}]`, 'u');
const LETTER = /[\p{L}\p{N}]/u;

/**
 * CommonMark will not close `**水源。**です`, as it expects a space after punctuation. In scripts that are
 * written without spaces, an unseen letter goes between the marks and the punctuation.
 */
function cjkJoiners({ text }: Prose): Rewrite[] {
  if (!CJK.test(text)) return [];
  return Array.from(text.matchAll(/\*+|~~/g)).flatMap(({ 0: marks, index }) => {
    const end = index + marks.length;
    const [before, after] = [text[index - 1] ?? ' ', text[end] ?? ' '];
    if (!CJK.test(before + after)) return [];
    if (PUNCTUATION.test(before) && LETTER.test(after)) return [{ start: index, end: index, text: JOINER }];
    return LETTER.test(before) && PUNCTUATION.test(after) ? [{ start: end, end, text: JOINER }] : [];
  });
}

const BOLD = /(?<!\*)\*\*(?![\s*])([^*\n]{1,300})\*\*(?!\*)/g;

/** Obsidian and Python-Markdown close `**Name:**text` and `**Name: **text`, and open `a**(b)**`. */
function boldJoiners({ text }: Prose): Rewrite[] {
  const joiners: Rewrite[] = [];
  const join = (at: number): number => joiners.push({ start: at, end: at, text: JOINER });
  for (const { 0: found, 1: content = '', index } of text.matchAll(BOLD)) {
    const [before, after] = [text[index - 1] ?? ' ', text[index + found.length] ?? ' '];
    const last = content.charAt(content.length - 1);
    // These marks may close bold text that holds an asterisk or a line end.
    if (/\S/.test(before) && text.slice(Math.max(0, index - 300), index).split('**').length % 2 === 0)
      continue;
    if (LETTER.test(before) && PUNCTUATION.test(content.charAt(0))) join(index + 2);
    if (last === ' ' || (PUNCTUATION.test(last) && LETTER.test(after))) join(index + found.length - 2);
  }
  return joiners;
}

export function emphasisJoiners(prose: Prose, isLenient: boolean): Rewrite[] {
  return [...cjkJoiners(prose), ...(isLenient ? boldJoiners(prose) : [])];
}
