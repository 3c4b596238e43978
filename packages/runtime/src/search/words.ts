/** Scripts that put no spaces between words. */
const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}ー`;
const IS_UNSPACED = new RegExp(`^[${UNSPACED}]`, 'u');
const NON_ASCII = /[^\0-\x7f]/;
const ASCII_WORD = /[a-z0-9]+/g;
/** Latin, Greek and Cyrillic accents, and Hebrew and Arabic vowel points. */
const ACCENTS = /[\u0300-\u036f\u0591-\u05c7\u064b-\u065f]/g;

/** A word, or a whole run of an unspaced script. */
export const WORD = new RegExp(String.raw`[${UNSPACED}]+|(?:(?![${UNSPACED}])[\p{L}\p{N}\p{M}])+`, 'gu');

export function isUnspaced(word: string): boolean {
  return IS_UNSPACED.test(word);
}

/** Without case, accents or width. */
export function fold(text: string): string {
  return text.normalize('NFKD').replace(ACCENTS, '').normalize('NFC').toLowerCase();
}

export function wordsOf(text: string): string[] {
  return fold(text).match(WORD) ?? [];
}

/** Each character with the next, and the last alone: any substring is then a chain of terms, or a prefix. */
export function pairsOf(run: string): string[] {
  return [...run].map((character, index, all) => character + (all[index + 1] ?? ''));
}

export function termsOf(text: string): string[] {
  if (!NON_ASCII.test(text)) return text.toLowerCase().match(ASCII_WORD) ?? [];
  return wordsOf(text).flatMap((word) => (isUnspaced(word) ? pairsOf(word) : word));
}
