export { decodePostings, encodePosting, type Posting } from './postings.ts';
export { fold, isUnspaced, pairsOf, termsOf, WORD, wordsOf } from './words.ts';
