// What an editor asks of a project, in no protocol's terms.

export type { Place } from '../diagnostics/diagnostic.ts';
export { rangeLocator } from '../diagnostics/position.ts';
export type { Change } from '../edit/change.ts';
export { planMoves } from '../edit/move.ts';
export { planRename, renameAt } from '../edit/rename/rename.ts';
export { projectPath } from '../files/paths.ts';
export type { Edit } from '../markdown/page.ts';
export { type Completions, complete } from './complete.ts';
export { type Cursor, positionOf } from './cursor.ts';
export { hover } from './describe.ts';
export { quickFixes } from './fixes.ts';
export { definitionsAt, encounterAt, referencesAt } from './navigate.ts';
export type { Offer } from './offers.ts';
