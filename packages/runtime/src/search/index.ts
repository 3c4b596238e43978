export type { Grammar, Passage } from '../articles/format.ts';
export { Dictionary } from './dictionary.ts';
export { grammarOf } from './grammars.ts';
export { type Hit, type Marked, markTerms } from './hits.ts';
export { PostingsWriter, postingsIndex } from './postings.ts';
export { type Answer, type Index, search } from './search.ts';
export { MENTION, rarityOf, readNameTerm, SATURATION, strengthOf, weightsOf } from './weights.ts';
