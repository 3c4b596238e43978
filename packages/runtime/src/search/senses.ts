import type { Grammar } from '../articles/format.ts';
import type { Dictionary } from './dictionary.ts';
import type { Query, Word } from './query.ts';
import type { Index } from './source.ts';
import { isUnspaced } from './words.ts';

/** How well each kind of term stands for the word that was typed, and how many of the kind are looked up. */
const KINDS = {
  typed: { fit: 1, most: 1 },
  form: { fit: 0.85, most: 6 },
  completion: { fit: 0.7, most: 4 },
  correction: { fit: 0.7, most: 3 },
  correctedForm: { fit: 0.6, most: 3 },
  compound: { fit: 0.5, most: 3 },
  part: { fit: 0.5, most: 2 },
};

const SHORTEST_STEM = 3;
/** Of a compound. */
const SHORTEST_PART = 4;
/** The shortest word that is forgiven one typo, and two. */
const SHORTEST_BY_TYPOS = [3, 7];

/** A term that a word of the query may stand for. It is in text that the reader may see. */
export interface Sense {
  readonly term: string;
  readonly kind: keyof typeof KINDS;
  readonly fit: number;
  readonly pages: ReadonlyMap<string, number>;
}

/** Whether the reader is to be told that the word was read so. */
export function isCorrection({ kind }: Sense): boolean {
  return kind === 'correction' || kind === 'correctedForm' || kind === 'part';
}

/** The word with each other ending of a group. Where every form has an ending, a stem may be shorter: use, using. */
function inflect(word: string, group: readonly string[]): string[] {
  const shortest = SHORTEST_STEM - Number(!group.includes(''));
  return group
    .filter((ending) => word.endsWith(ending) && word.length - ending.length >= shortest)
    .flatMap((ending) => group.map((other) => word.slice(0, word.length - ending.length) + other));
}

/** The word as it would be with each other ending or prefix. Most of these are no words. */
function formsOf(word: string, { endings, prefixes, functionWords }: Grammar): Set<string> {
  const bare = prefixes.filter((prefix) => word.startsWith(prefix)).map(({ length }) => word.slice(length));
  const forms = [word, ...bare].flatMap((base) => endings.flatMap((group) => inflect(base, group)));
  const all = [word, ...forms, ...prefixes.flatMap((prefix) => forms.map((form) => prefix + form))];
  return new Set(all.filter((form) => !functionWords.includes(form)));
}

/** The words that end in a form of this one: longsword for swords. Unless `anyHead`, a word must come before it. */
function compoundsOf(word: string, { dictionary, grammar }: Index, anyHead: boolean): string[] {
  if (word.length < SHORTEST_PART) return [];
  const [start, forms] = [word.slice(0, SHORTEST_PART), formsOf(word, grammar)];
  return dictionary.matching((term) => {
    const at = term.lastIndexOf(start);
    return at >= SHORTEST_STEM && forms.has(term.slice(at)) && (anyHead || dictionary.has(term.slice(0, at)));
  });
}

/** The words that this one is made of, the longest first: hydration for dehydration, wolf and pack for wolfpack. */
function partsOf(word: string, dictionary: Dictionary): string[] {
  const parts: string[] = [];
  for (let length = word.length - 2; length >= Math.max(SHORTEST_PART, word.length / 2); length--) {
    const [head, tail] = [word.slice(0, length), word.slice(-length)];
    if (dictionary.has(tail)) parts.push(tail, word.slice(0, -length));
    if (dictionary.has(head)) parts.push(head, word.slice(length));
  }
  return [...new Set(parts)].filter((part) => part.length >= SHORTEST_PART && dictionary.has(part));
}

/** Looks up terms for one word. A term with no page that the reader may see takes no other's place. */
class Senses {
  readonly found: Sense[] = [];
  readonly #index: Index;
  readonly #tried = new Set<string>();

  constructor(index: Index) {
    this.#index = index;
  }

  async add(kind: Sense['kind'], terms: readonly string[]): Promise<Sense[]> {
    const { fit, most } = KINDS[kind];
    const waiting = [...new Set(terms)].filter((term) => !this.#tried.has(term));
    const added: Sense[] = [];
    while (added.length < most && waiting.length > 0) {
      const next = waiting.splice(0, most - added.length);
      for (const term of next) this.#tried.add(term);
      const senses = next.map(async (term) => ({
        term,
        kind,
        fit,
        pages: await this.#index.pagesWith(term),
      }));
      added.push(...(await Promise.all(senses)).filter(({ pages }) => pages.size > 0));
    }
    this.found.push(...added);
    return added;
  }
}

/** The forms of a word that the index has: those in names first, then the shortest. */
function knownForms(word: string, { dictionary, grammar }: Index): string[] {
  return dictionary.likeliestFirst([...formsOf(word, grammar)].filter((form) => dictionary.has(form)));
}

/** Adds what a reader may have meant by a word that the wiki lacks. Each guess is tried where the last found nothing. */
async function addCorrections(senses: Senses, word: string, index: Index): Promise<void> {
  const { dictionary } = index;
  // A short word is near too many others, and one that was found in another form may be no typo at all.
  const doubtful = senses.found.length > 0 || word.length <= SHORTEST_STEM;
  for (const [fewer, shortest] of SHORTEST_BY_TYPOS.entries()) {
    if (word.length < shortest) break;
    const near = dictionary.near(word, fewer + 1).filter((term) => !doubtful || dictionary.isInName(term));
    const meant = await senses.add('correction', near);
    await senses.add(
      'correctedForm',
      meant.flatMap(({ term }) => knownForms(term, index)),
    );
    if (senses.found.length > 0) return;
  }
  await senses.add('part', partsOf(word, dictionary));
  if (senses.found.length === 0 && word.length > SHORTEST_PART) {
    await senses.add('correctedForm', dictionary.nearCompletions(word));
  }
}

async function sensesOfWord({ term, end }: Word, { text }: Query, index: Index): Promise<Sense[]> {
  const { dictionary, grammar } = index;
  const senses = new Senses(index);
  const [typed, forms] = await Promise.all([
    senses.add('typed', [term]),
    senses.add('form', knownForms(term, index)),
  ]);
  const lacking = senses.found.length === 0;

  // The reader may be in the middle of the last word. Any other is whole, and is at most part of a compound.
  const longer = dictionary.completions(term);
  const anyPart = lacking || grammar.joinsWords;
  if (end === text.length) {
    await senses.add(
      'completion',
      longer.filter((other) => term.length > 1 || dictionary.isInName(other)),
    );
  } else if (term.length >= SHORTEST_PART) {
    await senses.add(
      'compound',
      longer.filter((other) => anyPart || dictionary.has(other.slice(term.length))),
    );
  }
  await senses.add('compound', compoundsOf(term, index, anyPart));

  const isMeant = typed.length > 0 || forms.some((form) => dictionary.isInName(form.term));
  if (!isMeant && !/\d/.test(term)) await addCorrections(senses, term, index);
  return senses.found;
}

/** What each word of a query stands for in the text of pages. A function word stands for nothing. */
export async function sensesOf(query: Query, index: Index): Promise<Map<Word, Sense[]>> {
  const lookups = new Map<Word, Promise<Sense[]>>();

  async function lookUp(word: Word): Promise<Sense[]> {
    if (word.minor) return [];
    if (!isUnspaced(word.term)) return sensesOfWord(word, query, index);
    // A character says little, so it counts only where no page has a pair that it is in.
    const pairs = query.words.filter(
      (other) => other !== word && other.start <= word.start && word.end <= other.end,
    );
    const senses = new Senses(index);
    if ((await Promise.all(pairs.map(once))).flat().length === 0) await senses.add('typed', [word.term]);
    return senses.found;
  }

  function once(word: Word): Promise<Sense[]> {
    const lookup = lookups.get(word) ?? lookUp(word);
    lookups.set(word, lookup);
    return lookup;
  }

  return new Map(await Promise.all(query.words.map(async (word) => [word, await once(word)] as const)));
}
