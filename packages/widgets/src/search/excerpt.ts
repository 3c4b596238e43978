import { fold, isUnspaced, WORD } from '@waylore/runtime/search';

const LEAD = 40;
const LENGTH = 150;
const PLAIN_WORD = /^[a-z0-9]+$/;
const PLAIN_TEXT = /^[ -~\n]*$/;

export interface ExcerptPart {
  readonly text: string;
  readonly match: boolean;
}

type Span = readonly [start: number, end: number];

/** Folding every word of a text costs more than the search did, and most texts have the term as it is. */
function* matchesIn(text: string, terms: readonly string[]): Generator<Span> {
  const plain =
    terms.every((term) => PLAIN_WORD.test(term)) && new RegExp(`\\b(?:${terms.join('|')})\\b`, 'gi');
  if (plain && (text.search(plain) >= 0 || PLAIN_TEXT.test(text))) {
    for (const { 0: word, index } of text.matchAll(plain)) yield [index, index + word.length];
  } else yield* foldedMatchesIn(text, terms);
}

function* foldedMatchesIn(text: string, terms: readonly string[]): Generator<Span> {
  for (const { 0: word, index } of text.matchAll(WORD)) {
    if (!isUnspaced(word)) {
      if (terms.includes(fold(word))) yield [index, index + word.length];
      continue;
    }
    const spans = terms.flatMap((term): Span[] => {
      const at = word.indexOf(term);
      return at < 0 ? [] : [[index + at, index + at + term.length]];
    });
    yield* spans.sort(([left], [right]) => left - right);
  }
}

/** The nearest place at or after `position` where a text may be cut. */
function cutAt(text: string, position: number): number {
  const rest = text.slice(position, position + LEAD / 2);
  const space = rest.indexOf(' ');
  const splitsCharacter = /^[\udc00-\udfff]/.test(rest);
  return position + (space >= 0 ? space + 1 : Number(splitsCharacter));
}

/** A line or two around the first match. */
export function excerptOf(text: string, terms: readonly string[]): ExcerptPart[] {
  const [[first] = [0]] = matchesIn(text, terms);
  const start = first > LEAD ? cutAt(text, first - LEAD) : 0;
  const end = cutAt(text, start + LENGTH);
  const shown = `${start > 0 ? '…' : ''}${text.slice(start, end).trim()}${end < text.length ? '…' : ''}`;
  const parts: ExcerptPart[] = [];
  let done = 0;
  for (const [from, to] of matchesIn(shown, terms)) {
    if (from < done) continue;
    parts.push({ text: shown.slice(done, from), match: false }, { text: shown.slice(from, to), match: true });
    done = to;
  }
  return [...parts, { text: shown.slice(done), match: false }].filter((part) => part.text);
}
