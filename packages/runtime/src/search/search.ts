import { type Hit, hitsIn, spellingIn, type Wanted } from './hits.ts';
import { type Query, readQuery, type Word } from './query.ts';
import { isCorrection, type Sense, sensesOf } from './senses.ts';
import type { Index } from './source.ts';
import { namesOf, rarityOf, readNameTerm } from './weights.ts';
import { termsOf } from './words.ts';

/** What a title or alias adds to a page's score, where its text can give up to 1. */
const [WHOLE_NAME, PART_OF_NAME] = [1.5, 0.7];
/** How many pages with the same words in their names are read, to find the one that was typed. */
const MOST_NAMESAKES = 6;

export interface Answer {
  /** Best first. */
  readonly pages: readonly string[];
  /** The query as it was read, if a word of it was corrected. */
  readonly corrected: string | undefined;
  /** Loads the passages of a page that answer, best first. */
  hits(page: string): Promise<Hit[]>;
}

/** A word that pages hold, with its share of the query: a rare word has more. */
interface Found extends Wanted {
  readonly word: Word;
  readonly senses: readonly Sense[];
}

/** What a query has matched of one title or alias. */
interface NameMatch {
  readonly page: string;
  readonly length: number;
  readonly terms: Set<string>;
  share: number;
}

function weigh(senses: ReadonlyMap<Word, readonly Sense[]>, { size }: Index): Found[] {
  const rarities = [...senses].map(([word, own]) => {
    const best = Math.max(0, ...own.map(({ fit }) => fit));
    const holders = Math.max(0, ...own.map(({ fit, pages }) => (fit >= 0.8 * best ? pages.size : 0)));
    return { word, senses: own, rarity: rarityOf(holders, size), best };
  });
  const total = rarities.reduce((sum, { rarity, best }) => sum + rarity * best, 0);
  return rarities.map(({ word, senses, rarity, best }) => ({ word, senses, share: best && rarity / total }));
}

function textScores(found: readonly Found[]): Map<string, number> {
  const scores = new Map<string, number>();
  for (const { senses, share } of found) {
    const strengths = new Map<string, number>();
    for (const { fit, pages } of senses) {
      for (const [page, strength] of pages) {
        // A page's best sense counts, and each other a little.
        const [known, added] = [strengths.get(page) ?? 0, fit * strength];
        strengths.set(page, Math.max(known, added) + 0.2 * Math.min(known, added));
      }
    }
    for (const [page, strength] of strengths) scores.set(page, (scores.get(page) ?? 0) + share * strength);
  }
  return scores;
}

async function nameMatches(found: readonly Found[], index: Index): Promise<NameMatch[]> {
  const lookups = found.map(({ word, senses }) => {
    const terms =
      senses.length > 0 ? senses.toSorted((a, b) => b.fit - a.fit) : [{ term: word.term, fit: 0 }];
    return Promise.all(
      terms.flatMap(({ term, fit }) =>
        index.dictionary
          .nameTerms(term)
          .map(async (name) => ({ name, fit, pages: await index.pagesWith(name) })),
      ),
    );
  });
  const even = 1 / found.filter(({ share }) => share > 0).length;
  const matches = new Map<string, NameMatch>();
  for (const [at, names] of (await Promise.all(lookups)).entries()) {
    const counted = new Set<NameMatch>();
    for (const { name, fit, pages } of names) {
      const [term, length] = readNameTerm(name);
      for (const page of pages.keys()) {
        const key = `${length} ${page}`;
        const match = matches.get(key) ?? { page, length, terms: new Set(), share: 0 };
        matches.set(key, match);
        if (counted.has(match)) continue;
        counted.add(match);
        match.terms.add(term);
        // A word that every page has can still be the name of one.
        if (fit > 0) match.share += (fit * ((found[at]?.share ?? 0) + even)) / 2;
      }
    }
  }
  return [...matches.values()];
}

function nameScore({ terms, length, share }: NameMatch): number {
  return share * (terms.size >= length ? WHOLE_NAME : PART_OF_NAME * (terms.size / length));
}

/** Of pages whose names have the query's words, those that have them as typed, function words and all. */
async function namedExactly(pages: readonly string[], { text }: Query, index: Index): Promise<string[]> {
  const typed = termsOf(text).join();
  const openings = await Promise.all(pages.map(async (page) => (await index.passages(page))[0]));
  return pages.filter((_, at) => namesOf(openings[at]).some((name) => termsOf(name).join() === typed));
}

/** Puts in each word that was corrected, as the best page that it led to spells it. */
async function correct(
  { text }: Query,
  found: readonly Found[],
  pages: readonly string[],
  index: Index,
): Promise<string> {
  let corrected = text;
  for (const { word, senses } of found.toSorted((a, b) => b.word.start - a.word.start)) {
    if (!senses.some(isCorrection)) continue;
    const page = pages.find((each) => senses.some((sense) => sense.pages.has(each))) ?? '';
    const held = senses.filter((sense) => sense.pages.has(page));
    if (!held[0] || !isCorrection(held[0])) continue;
    const passages = await index.passages(page);
    const meant = (held[0].kind === 'part' ? held : [held[0]])
      .sort((a, b) => word.term.indexOf(a.term) - word.term.indexOf(b.term))
      .map(({ term }) => spellingIn(passages, term))
      .join(' ');
    const hasCapital = /\p{Lu}/u.test(text.slice(word.start, word.end));
    corrected =
      corrected.slice(0, word.start) + (hasCapital ? meant : meant.toLowerCase()) + corrected.slice(word.end);
  }
  return corrected;
}

/**
 * Answers a query. Pages that hold more and rarer of its words come first, and one whose title or alias it
 * matches comes before them. A page that `within` lacks is left out.
 */
export async function search(index: Index, typed: string, within?: ReadonlySet<string>): Promise<Answer> {
  const query = readQuery(typed, index.grammar);
  const found = weigh(await sensesOf(query, index), index);
  const matches = await nameMatches(found, index);
  const names = new Map<string, number>();
  for (const match of matches) names.set(match.page, Math.max(names.get(match.page) ?? 0, nameScore(match)));
  const ranked = [...textScores(found)]
    .filter(([page]) => !within || within.has(page))
    .map(([page, score]) => ({ page, score: score + (names.get(page) ?? 0) }))
    .sort((a, b) => b.score - a.score)
    .map(({ page }) => page);

  const whole = new Set(matches.flatMap(({ page, terms, length }) => (terms.size >= length ? page : [])));
  const namesakes = ranked.slice(0, MOST_NAMESAKES).filter((page) => whole.has(page));
  const pages = [...new Set([...(await namedExactly(namesakes, query, index)), ...ranked])];
  const corrected = await correct(query, found, pages, index);
  return {
    pages,
    corrected: corrected === query.text ? undefined : corrected,
    hits: async (page) => hitsIn(await index.passages(page), found),
  };
}
