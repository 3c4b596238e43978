import { idsOf, items } from '../simulation/tables.ts';

/** Every `data-ui-target` in the game. waylore.config.ts declares them, so content can ring these and no others. */
export const UI_TARGETS = [
  ...['use', 'heal', 'dodge', 'attack', 'inspect', 'travel.commit'],
  ...['pathfinding', 'gathering', 'water', 'eating', 'rest', 'hunting', 'stop'].map(
    (name) => `activity.${name}`,
  ),
  ...['health', 'needs', 'hydration', 'nutrition', 'fatigue', 'goal', 'woodcraft', 'gold', 'key', 'stealth'],
  ...['place', 'clock', 'speed.0', 'speed.1', 'speed.2', 'speed.4', 'timer', 'boss'],
  ...['map', 'guide', 'journal', 'menu'],
]
  .map((name) => `hud.${name}`)
  .concat(['descend', ...idsOf(items)].map((name) => `loadout.${name}`));
