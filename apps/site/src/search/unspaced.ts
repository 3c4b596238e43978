/**
 * Pagefind finds whole words and their beginnings, so it misses text in scripts that have no spaces.
 * We index each such character as a word of its own, and search for a run of them as a phrase.
 */
const LETTER = String.raw`[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ー]`;
const LETTER_OR_MARK = String.raw`(?:${LETTER}|[\u3001-\u303f\uff01-\uff60])`;
const TAGS = '(?:</?mark>)*';

const LETTERS = new RegExp(LETTER, 'gu');
const ONE_RUN = new RegExp(`^${LETTER}{2,}$`, 'u');
const ADDED_SPACES = new RegExp(`(?<=${LETTER_OR_MARK}${TAGS}) +(?=${TAGS}${LETTER_OR_MARK})`, 'gu');

export function spaceOut(text: string): string {
  return text.replace(LETTERS, ' $& ');
}

export function pagefindQuery(query: string): string {
  const spaced = spaceOut(query).replace(/\s+/g, ' ').trim();
  return ONE_RUN.test(query) ? `"${spaced}"` : spaced;
}

/** Undoes `spaceOut` in a title or an excerpt. */
export function closeUp(text: string): string {
  return text.replace(ADDED_SPACES, '').trim();
}
