export type { Grammar, Passage } from '../articles/format.ts';
export { passagesOf, searchBundle } from './bundled.ts';
export { Dictionary } from './dictionary.ts';
export { grammarOf } from './grammars.ts';
export { type Hit, type Marked, markTerms } from './hits.ts';
export { PostingsWriter, postingsIndex } from './postings.ts';
export { type Answer, search } from './search.ts';
export type { Index } from './source.ts';
export { MENTION, rarityOf, readNameTerm, SATURATION, strengthOf, weightsOf } from './weights.ts';
