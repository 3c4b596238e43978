export type { ExcerptPart } from './excerpt.ts';
export { createSearch, createSearchGradually, type FindOptions, type Hit, type Search } from './search.ts';
