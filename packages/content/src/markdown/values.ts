/** Other templates have braces too, so only a plural, another case, a doubled or swapped letter or a colon counts. */
const NEAR_VALUE = /\{\{[ \t]{0,20}([a-z]{3,6})[ \t]?[.:][ \t]?(?=[^\s{}][^{}\n]{0,200}\}\})/gi;
const lettersOf = (word: string): string =>
  [...new Set(word.toLowerCase().replace(/s$/, ''))].sort().join('');
const KINDS = new Map(['data', 'key', 'fact', 'flag'].map((kind) => [lettersOf(kind), kind]));

/** The braces in a text that were probably meant as a value, and would be shown as typed. */
export function misspeltValues(text: string): { match: RegExpExecArray; message: string; hint: string }[] {
  if (!text.includes('{{')) return [];
  return [...text.matchAll(NEAR_VALUE)].flatMap((match) => {
    const [typed, word = ''] = match;
    const kind = KINDS.get(lettersOf(word));
    if (kind === undefined || (word === kind && typed.includes(`${kind}.`))) return [];
    const message = `"${typed.trim()}" opens no value, so it is shown as typed.`;
    return { match, message, hint: `Did you mean "{{${kind}."?` };
  });
}
