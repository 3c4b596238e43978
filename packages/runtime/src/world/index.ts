export {
  ACTION_LABELS,
  type GameAction,
  labelOf,
  movesIn,
  type OfferedAction,
  type PlayerAction,
  type WorldAction,
} from './actions.ts';
export { endingsByPriority, endingsThatHold, settle } from './conditions.ts';
export { DIRECTIONS, type Exit, exitsOf } from './exits.ts';
export type * from './format.ts';
export { type MapCell, type MapEdge, mapOf, type WorldMap } from './map.ts';
export { flagsSetBy, perform } from './perform.ts';
export { loadWorldProse, type WorldProse } from './prose.ts';
export { type Situation, WORLD_START, type WorldState } from './situation.ts';
export { createWalker, loadWorld, type Scene, type Walker } from './walker.ts';
