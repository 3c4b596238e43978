import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { grammarOf, Lexicon, numberIn } from './index.ts';
import { termsOf } from './words.ts';

const PIECES = [...'aAbß09İΣ .-’\n水源がｶﾞ물й', '\u0301', '\u00ad', '𠮷', '😀', 'wolf', 'x'.repeat(40)];

test('an index holds the terms that a query of the same text has', () => {
  const lexicon = new Lexicon();
  const property = fc.property(fc.string({ unit: fc.constantFrom(...PIECES), maxLength: 30 }), (text) => {
    const weights = lexicon.weigh([{ id: 'a', heading: '', text }], grammarOf('en'));
    expect(Array.from(weights, (each) => lexicon.terms[numberIn(each)])).toEqual([...new Set(termsOf(text))]);
  });
  fc.assert(property, { seed: 24, numRuns: 2000 });
});
