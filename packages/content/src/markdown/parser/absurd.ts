import { LIMITS, pastLimit, tooDeep } from '../limits.ts';
import type { MappedText } from '../mapped-text.ts';

const DEEP_LINE = /^(?:[ \t]{0,4}(?:>|[-*+][ \t]|\d{1,9}[.)][ \t]|\[\^[^\]\n]{1,80}\]:)){1000}/m;
const LONG_WORD = new RegExp(String.raw`(?<![\w.+-])[\w.+-]{${LIMITS.underscores},}`, 'g');

/** Refuses, unread, the two kinds of text over which a parser takes quadratic time. */
export function refuseAbsurd(source: MappedText): void {
  const { text } = source;
  const deep = DEEP_LINE.exec(text);
  if (deep) throw tooDeep(source.extent(deep.index, deep.index + deep[0].length));
  if (text.length < 2 * LIMITS.underscores) return;
  for (const { 0: word, index } of text.matchAll(LONG_WORD)) {
    if (word.split(/_+/).length <= LIMITS.underscores) continue;
    throw pastLimit(
      'This word',
      LIMITS.underscores,
      'underscores',
      source.extent(index, index + word.length),
    );
  }
}
