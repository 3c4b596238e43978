import { LIMITS, pastLimit, tooDeep } from '../limits.ts';
import type { Source } from '../source.ts';

const DEEP_LINE = /^(?:[ \t]{0,4}(?:>|[-*+][ \t]|\d{1,9}[.)][ \t]|\[\^[^\]\n]{1,80}\]:)){1000}/m;
const LONG_WORD = new RegExp(String.raw`(?<![\w.+-])[\w.+-]{${LIMITS.underscores},}`, 'g');

/** Refuses, unread, the two kinds of text over which a parser takes quadratic time. */
export function refuseAbsurd(source: Source): void {
  const { text } = source;
  const deep = text.search(DEEP_LINE);
  if (deep >= 0) throw tooDeep(source.origin(deep));
  if (text.length < 2 * LIMITS.underscores) return;
  for (const { 0: word, index } of text.matchAll(LONG_WORD)) {
    if (word.split(/_+/).length <= LIMITS.underscores) continue;
    throw pastLimit('This word', LIMITS.underscores, 'underscores', source.origin(index));
  }
}
