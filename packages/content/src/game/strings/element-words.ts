import languages from './element-words.json' with { type: 'json' };

type ElementWords = Readonly<Record<string, string>>;

/** By language. A model wrote all but the English, which a test of the elements keeps the same as theirs. */
const WORDS: Readonly<Record<string, ElementWords>> = languages;

export const ENGLISH_WORDS: ElementWords = languages.en;

/** The elements' own words in a language. They hold the English themselves, so it needs none. */
export function builtInWords(locale: string): ElementWords | undefined {
  const [language = '', ...subtags] = locale.toLowerCase().split(/[-_]/);
  if (language === 'en') return {};
  if (language !== 'zh') return WORDS[language];
  return WORDS[subtags.some((subtag) => ['hant', 'tw', 'hk', 'mo'].includes(subtag)) ? 'zh-Hant' : 'zh-Hans'];
}
