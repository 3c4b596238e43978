import type { Passage } from '../articles/format.ts';
import { namesOf } from './weights.ts';
import { eachTerm, termsOf } from './words.ts';

/** An excerpt's length, and how much of it comes before the first match. */
const [LENGTH, LEAD] = [150, 40];
/** How much more a word counts in a heading than under it. */
const HEADING = 1.5;

/** Text in pieces. Every second piece, from the second on, is a match. */
export type Marked = readonly string[];

/** A passage that answers a query. */
export interface Hit {
  readonly passage: Passage;
  readonly excerpt: Marked;
  /** The terms to mark where the hit leads. */
  readonly terms: readonly string[];
}

/** A word of a query, as the terms that stand for it. */
export interface Wanted {
  readonly share: number;
  readonly senses: readonly { readonly term: string; readonly fit: number }[];
}

interface Match {
  readonly term: string;
  readonly start: number;
  readonly end: number;
}

function matchesIn(text: string, terms: ReadonlySet<string>): Match[] {
  const matches: Match[] = [];
  eachTerm(text, (term, start, end) => terms.has(term) && matches.push({ term, start, end }));
  return matches;
}

export function markTerms(text: string, terms: ReadonlySet<string>): Marked {
  const cuts = [0];
  for (const { start, end } of matchesIn(text, terms)) {
    // Pairs of characters overlap, and are marked as one.
    const last = cuts.at(-1) ?? 0;
    if (cuts.length > 1 && start <= last) cuts[cuts.length - 1] = Math.max(last, end);
    else cuts.push(start, end);
  }
  return cuts.map((cut, index) => text.slice(cut, cuts[index + 1]));
}

/** A term as these passages write it, with its accents. */
export function spellingIn(passages: readonly Passage[], term: string): string {
  const text = [...namesOf(passages[0]), ...passages.flatMap(({ heading, text }) => [heading, text])].join(
    '\n',
  );
  return markTerms(text, new Set([term]))[1] ?? term;
}

/** The nearest place at or after `position` where a text may be cut. */
function cutAt(text: string, position: number): number {
  const rest = text.slice(position, position + LEAD / 2);
  const space = rest.indexOf(' ');
  const splitsCharacter = /^[\udc00-\udfff]/.test(rest);
  return position + (space >= 0 ? space + 1 : Number(splitsCharacter));
}

/** The line or two that have the most terms. */
function excerptOf(text: string, matches: readonly Match[]): string {
  let best = { start: 0, terms: 0 };
  for (const [index, { start }] of matches.entries()) {
    const near = matches.slice(index, index + 20).filter(({ end }) => end <= start + LENGTH - LEAD);
    const terms = new Set(near.map(({ term }) => term)).size;
    if (terms > best.terms) best = { start, terms };
  }
  const from = Math.min(best.start - LEAD, text.length - LENGTH);
  const start = from > 0 ? cutAt(text, from) : 0;
  const end = cutAt(text, start + LENGTH);
  return `${start > 0 ? '…' : ''}${text.slice(start, end).trim()}${end < text.length ? '…' : ''}`;
}

/**
 * The passages of an article that hold any of the words, best first, or else its opening. A word of the
 * article's name says nothing of where in it the answer is, so a query that is all name leads to the opening.
 */
export function hitsIn(passages: readonly Passage[], wanted: readonly Wanted[]): Hit[] {
  const all = new Set(wanted.flatMap(({ senses }) => senses.map(({ term }) => term)));
  const name = new Set(namesOf(passages[0]).flatMap(termsOf));
  const read = passages.map((passage, index) => {
    const matches = matchesIn(passage.text, all);
    const heading = matchesIn(passage.heading, all).map(({ term }) => term);
    const terms = new Set([...heading, ...matches.map(({ term }) => term)]);
    let score = 0;
    for (const { share, senses } of wanted) {
      const fits = senses.map(
        ({ term, fit }) => fit * (heading.includes(term) ? HEADING : Number(terms.has(term))),
      );
      const named = senses.some(({ term }) => name.has(term));
      score += share * (named ? 0.1 * (index === 0 ? 2 : Math.max(0, ...fits)) : Math.max(0, ...fits));
    }
    return { passage, matches, terms: [...terms], score };
  });
  const holding = read.filter(({ score }) => score > 0).sort((a, b) => b.score - a.score);
  return (holding.length > 0 ? holding : read.slice(0, 1)).map(({ passage, matches, terms }) => ({
    passage,
    terms,
    get excerpt() {
      return markTerms(excerptOf(passage.text, matches), all);
    },
  }));
}
