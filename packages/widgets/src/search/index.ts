export type { ExcerptPart } from './excerpt.ts';
export { createSearch, type FindOptions, type Hit, type Search } from './search.ts';
