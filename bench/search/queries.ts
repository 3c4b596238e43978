import type { Corpus } from './corpora.ts';

/** Of each kind, from one wiki. */
const MOST_QUERIES = 100;

const QUESTIONS = {
  en: [
    'where can I find #',
    'how does # work?',
    'what is #',
    'tell me about #',
    'I need help with #',
    'how do I use #',
  ],
  zh: ['什么是#', '如何使用#', '#怎么用？', '请问#在哪里', '我想了解#'],
};

export const KINDS = {
  title: { name: 'The exact title, first', among: 1, target: 0.95 },
  typo: { name: 'A title with a typo, in three', among: 3, target: 0.9 },
  wrapped: { name: 'A title in a question, in three', among: 3, target: 0.9 },
  question: { name: 'A written question, in three', among: 3, target: undefined },
};

export interface Query {
  readonly kind: keyof typeof KINDS;
  readonly text: string;
  /** Any of these pages is right. */
  readonly answers: readonly string[];
}

/** Gives a whole number below a limit. */
type Random = (limit: number) => number;

function randomFrom(seed: number): Random {
  let state = seed + 1;
  return (limit) => {
    state = (state * 48_271) % 2_147_483_647;
    return state % limit;
  };
}

/**
 * Drops, doubles, changes or swaps a letter anywhere in a word of four or more. In Chinese it changes a
 * character of a run of three or more to one of another title.
 */
function withTypo(title: string, characters: readonly string[], random: Random): string | undefined {
  const words = [...title.matchAll(/[a-z]{4,}|\p{sc=Han}{3,}/giu)];
  const word = words[random(Math.max(1, words.length))];
  if (!word) return undefined;
  const at = word.index + random(word[0].length);
  const [before, letter, next, after] = [
    title.slice(0, at),
    title.charAt(at),
    title.charAt(at + 1),
    title.slice(at + 2),
  ];
  const slips = /[a-z]/i.test(letter)
    ? [next, letter + letter + next, String.fromCharCode(97 + random(26)) + next, next + letter]
    : [characters[random(characters.length)] + next];
  const typed = before + slips[random(slips.length)] + after;
  return typed.toLowerCase() === title.toLowerCase() ? withTypo(title, characters, random) : typed;
}

/** `titles` are by page. Pages that share one are all right for it. */
export function queriesFor(
  { language, questions }: Omit<Corpus, 'folder'>,
  titles: ReadonlyMap<string, string>,
  seed: number,
): Query[] {
  const random = randomFrom(seed);
  const characters = [...titles.values()].join('').match(/\p{sc=Han}/gu) ?? [];
  const chosen = [...new Set(titles.values())]
    .map((title) => ({ title, order: random(1e6) }))
    .sort((a, b) => a.order - b.order)
    .slice(0, MOST_QUERIES);
  const generated = chosen.flatMap(({ title }): Query[] => {
    const answers = [...titles].flatMap(([page, other]) =>
      other.toLowerCase() === title.toLowerCase() ? page : [],
    );
    const typo = withTypo(title, characters, random);
    const question = QUESTIONS[language][random(QUESTIONS[language].length)] ?? '#';
    return [
      { kind: 'title', text: title, answers },
      ...(typo ? [{ kind: 'typo', text: typo, answers } as const] : []),
      { kind: 'wrapped', text: question.replace('#', () => title.toLowerCase()), answers },
    ];
  });
  const written = Object.entries(questions).map(
    ([text, answers]): Query => ({ kind: 'question', text, answers }),
  );
  return [...generated, ...written];
}
