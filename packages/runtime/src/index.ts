export type * from './articles/format.ts';
export * from './bundle/format.ts';
export type * from './conditions/format.ts';
export type * from './encounters/format.ts';
export type * from './text/format.ts';
export type * from './tutorial/format.ts';
export type * from './unlocks/format.ts';
