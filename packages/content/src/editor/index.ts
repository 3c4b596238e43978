// What an editor asks of a project, in no protocol's terms.
export type { Place, Position } from '../diagnostics/diagnostic.ts';
export { rangeLocator } from '../diagnostics/position.ts';
export { planRename, renameAt } from '../edit/rename/rename.ts';
export { projectPath } from '../files/paths.ts';
export { type Completions, complete } from './complete.ts';
export type { Cursor } from './cursor.ts';
export { hover } from './describe.ts';
export { quickFixes } from './fixes.ts';
export { definitionsAt, encounterAt, referencesAt } from './navigate.ts';
export type { Offer } from './offers.ts';
