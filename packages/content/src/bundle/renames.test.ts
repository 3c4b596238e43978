import { expect, test } from 'vitest';
import { renamesOf } from './renames.ts';

const renamed = (id, parts) => ({ id, previousIds: [`old_${id}`], ...parts });

test('every kind of rename is listed under the path that a save gives it', () => {
  const index = {
    previousIds: { 'wolf#lair': 'wolf#den' },
    previousMaps: { wood: 'forest' },
    previousFlags: { fed: 'tame' },
    encounters: [],
    maps: { forest: [renamed('howl', { nodes: [renamed('near', { choices: [renamed('run')] })] })] },
    stages: [renamed('walk')],
    objectives: [renamed('hunt', { steps: [renamed('track')] })],
  };
  expect(renamesOf(index)).toEqual({
    'article:wolf#den': ['wolf#lair'],
    'map:forest': ['wood'],
    'flag:tame': ['fed'],
    'encounter:howl': ['old_howl'],
    'node:howl/near': ['old_near'],
    'choice:howl/near/run': ['old_run'],
    'stage:walk': ['old_walk'],
    'objective:hunt': ['old_hunt'],
    'step:hunt/track': ['old_track'],
  });
});
