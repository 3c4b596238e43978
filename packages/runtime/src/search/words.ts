/** Scripts that put no spaces between words. Korean does, but joins its particles on. */
const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}ーｰ`;
/** The soft hyphen and the joiners, which stand inside a word. */
const INVISIBLE = String.raw`\xad\u200c\u200d\u2060`;
/** Latin, Greek and Cyrillic accents, Hebrew and Arabic vowel points, and variation selectors. */
const ACCENTS = String.raw`\u0300-\u036f\u0591-\u05bd\u05bf\u05c1\u05c2\u05c7\u0640\u064b-\u065f\ufe00-\ufe0f`;
/** Letters that lose no accent, as a keyboard without them types them. */
const LETTERS: Readonly<Record<string, string>> = {
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ı: 'i',
  ς: 'σ',
};
/** Anything longer is a hash or an address, which nobody types. */
const LONGEST_WORD = 64;

const IS_UNSPACED = new RegExp(`^[${UNSPACED}]`, 'u');
const FOLDED = new RegExp(`[${ACCENTS}${INVISIBLE}${Object.keys(LETTERS).join('')}]`, 'gu');
const NON_ASCII = /[^\0-\x7f]/;
const ASCII_WORD = /[a-z0-9]+/gi;
const CHARACTER = /.[\p{M}ﾞﾟ]*/gu;

/** A word, or a whole run of an unspaced script. */
export const WORD = new RegExp(
  String.raw`(?:(?=\p{L})[${UNSPACED}][\p{M}ﾞﾟ]*)+|(?![${UNSPACED}])[\p{L}\p{N}](?:(?![${UNSPACED}])[\p{L}\p{N}\p{M}${INVISIBLE}])*`,
  'gu',
);

export function isUnspaced(word: string): boolean {
  return IS_UNSPACED.test(word);
}

function isTypable(word: string): boolean {
  return word.length <= LONGEST_WORD;
}

/** Without case, accents or width. */
export function fold(word: string): string {
  if (!NON_ASCII.test(word)) return word.toLowerCase();
  return word
    .normalize('NFKD')
    .toLowerCase()
    .replace(FOLDED, (character) => LETTERS[character] ?? '')
    .normalize('NFC');
}

/**
 * Calls `visit` with each term of a text and its place, in order. A term is a folded word or, in an unspaced
 * script, a character or a pair of neighbours.
 */
export function eachTerm(text: string, visit: (term: string, start: number, end: number) => void): void {
  for (const { 0: word, index } of text.matchAll(NON_ASCII.test(text) ? WORD : ASCII_WORD)) {
    if (!isUnspaced(word)) {
      const term = isTypable(word) && fold(word);
      if (term) visit(term, index, index + word.length);
      continue;
    }
    let last: { term: string; start: number } | undefined;
    for (const { 0: character, index: offset } of word.matchAll(CHARACTER)) {
      const [term, start] = [character.normalize('NFKC'), index + offset];
      if (last) visit(last.term + term, last.start, start + character.length);
      visit(term, start, start + character.length);
      last = { term, start };
    }
  }
}

export function termsOf(text: string): string[] {
  const terms: string[] = [];
  // A title may come from a file's name, whose Korean syllables macOS takes apart.
  eachTerm(text.normalize(), (term) => terms.push(term));
  return terms;
}
