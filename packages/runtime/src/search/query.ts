import type { Grammar } from '../articles/format.ts';
import { eachTerm, fold, isUnspaced, WORD } from './words.ts';

const MAX_LENGTH = 200;
/** Of words that are looked up in all their senses, and of all: an unspaced script has two to a character. */
const [MAX_SPACED, MAX_WORDS] = [12, 32];

/** A term of a query, and where it stands. */
export interface Word {
  readonly term: string;
  readonly start: number;
  readonly end: number;
  /** It is a function word or part of one, so it counts only towards a title that has it. */
  readonly minor: boolean;
}

export interface Query {
  /** As much as is read. */
  readonly text: string;
  readonly words: readonly Word[];
}

/** Where a text has function words. In an unspaced script, the platform knows where words end. */
function functionWordsIn(text: string, { functionWords }: Grammar): [start: number, end: number][] {
  return [...text.matchAll(WORD)].flatMap(({ 0: run, index: start }) => {
    const segments =
      isUnspaced(run) && Intl.Segmenter
        ? [...new Intl.Segmenter(undefined, { granularity: 'word' }).segment(run)]
        : [{ segment: run, index: 0 }];
    return segments
      .filter(({ segment }) => functionWords.includes(fold(segment)))
      .map(({ segment, index }): [number, number] => [start + index, start + index + segment.length]);
  });
}

export function readQuery(typed: string, grammar: Grammar): Query {
  const text = typed.slice(0, MAX_LENGTH).normalize();
  const functionWords = functionWordsIn(text, grammar);
  const words = new Map<string, Word>();
  eachTerm(text, (term, start, end) => {
    const minor = functionWords.some(([from, to]) => from < end && start < to);
    if (words.get(term)?.minor !== false) words.set(term, { term, start, end, minor });
  });
  const all = [...words.values()];
  // Whoever types nothing else means them.
  const read = all.every(({ minor }) => minor) ? all.map((word) => ({ ...word, minor: false })) : all;
  const unread = read.filter(({ term, minor }) => !minor && !isUnspaced(term)).slice(MAX_SPACED);
  const kept = read
    .filter((word) => !unread.includes(word))
    .sort((a, b) => Number(a.minor) - Number(b.minor));
  return { text, words: kept.slice(0, MAX_WORDS) };
}
