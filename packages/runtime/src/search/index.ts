export type { Grammar, Passage } from '../articles/format.ts';
export { passagesOf, searchBundle } from './bundled.ts';
export { Dictionary } from './dictionary.ts';
export { grammarOf } from './grammars.ts';
export { type Hit, type Marked, markTerms } from './hits.ts';
export { Lexicon } from './lexicon.ts';
export { PostingsWriter, postingsIndex } from './postings.ts';
export { type Answer, search } from './search.ts';
export type { Index } from './source.ts';
export {
  MENTION,
  numberIn,
  rarityOf,
  readNameTerm,
  SATURATION,
  strengthOf,
  type Weights,
  weightIn,
} from './weights.ts';
