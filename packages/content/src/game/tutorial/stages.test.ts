import { expect, test } from 'vitest';
import { compileSample } from '../../../test/sample.ts';

const TUTORIAL = 'assets/data/tutorial';
const LAYOUT = {
  'waylore.config.ts': `import { z } from ${JSON.stringify(import.meta.resolve('zod'))};
export default { layout: z.object({ size: z.tuple([z.number(), z.number()]), fog: z.boolean().default(true) }) };`,
};

test('stages follow the natural order of their files, then their order in a list', async () => {
  const { structure } = await compileSample({
    [`${TUTORIAL}/stage-10.yaml`]: 'id: last',
    [`${TUTORIAL}/stage-9.json`]: '[{ "id": "second" }, { "id": "third" }]',
    [`${TUTORIAL}/stage-1.yml`]: 'id: first',
  });
  expect(structure.stages.map(({ id }) => id)).toEqual(['first', 'second', 'third', 'last']);
});

test('a stage compiles whole', async () => {
  const { faults, structure } = await compileSample({
    ...LAYOUT,
    'assets/data/strings/en.yaml': 'coach.leave: Leave.',
    [`${TUTORIAL}/1.yaml`]: `
id: den
title: The Den
systems: { storm: off, timer: 90 }
lobby:
  steps: [{ id: equip, text: Equip it., anyOf: { equipped: dagger }, uiHighlights: loadout.dagger, mustHold: yes }]
steps:
  - { text: Strike., when: armed, anyOf: [{ latch: Backstabbed }, mobsCleared], contentId: travel }
  - { textKey: coach.leave, instead: [{ when: spotted, text: Run. }] }
hints: [{ id: seen, text: Hide., when: spotted }]
canExtract: mobsCleared
grants: [{ id: knife, command: { type: gear/grant, item: knife } }]
layout: { size: [9, "20"] }`,
  });
  expect(faults).toEqual([]);
  expect(structure.stages).toEqual([
    {
      id: 'den',
      title: 'The Den',
      systems: { storm: false, timer: 90 },
      lobby: {
        steps: [
          {
            id: 'equip',
            text: 'Equip it.',
            until: { fact: 'equipped', param: 'dagger' },
            highlights: [{ target: 'loadout.dagger' }],
            mustHold: true,
          },
        ],
      },
      steps: [
        {
          id: '#1',
          text: 'Strike.',
          contentId: 'gameplay.travel',
          when: { fact: 'armed' },
          until: { any: [{ latch: 'Backstabbed' }, { fact: 'mobsCleared' }] },
          highlights: [],
        },
        {
          id: '#2',
          text: { key: 'coach.leave' },
          instead: [{ when: { fact: 'spotted' }, text: 'Run.' }],
          until: { any: [] },
          highlights: [],
        },
      ],
      hints: [{ id: 'seen', text: 'Hide.', when: { fact: 'spotted' } }],
      canExtract: { fact: 'mobsCleared' },
      grants: [{ id: 'knife', command: { type: 'gear/grant', item: 'knife' } }],
      layout: { size: [9, 20], fog: true },
    },
  ]);
});

test.each([
  ['layout:\n  size:\n    - 9\n    - tall', '5:7 data-invalid'],
  ['layout:\n  size: [1, 2]\n  fgo: false', '4:3 data-unknown-key'],
  ['', '1:1 data-missing-key'],
])("the game's schema finds the fault in %j at its line", async (rest, fault) => {
  expect((await compileSample({ ...LAYOUT, [`${TUTORIAL}/1.yaml`]: `id: a\n${rest}` })).faults).toEqual([
    fault,
  ]);
});

test.each([
  ['layout: { range: .inf }', '2:1 data-invalid'],
  ['steps: [{ anyOf: [x] }]', '2:9 missing-text'],
  ['steps: [{ text: A, textKey: choices.skip }]', '2:20 conflicting-keys'],
  ['steps: [{ text: A }, { text: B }]', '2:9 endless-step'],
  ['lobby: { steps: [{ text: A, anyOf: [never] }] }', '2:18 endless-step'],
  [
    'grants: [{ id: g, command: a }]\n---\nid: b\ngrants: [{ id: g, command: a }]',
    '5:16 duplicate-definition',
  ],
  ['---\nid: b\npreviousIds: [a]', '4:15 duplicate-definition'],
])('%j is %s', async (rest, fault) => {
  expect((await compileSample({ [`${TUTORIAL}/1.yaml`]: `id: a\n${rest}` })).faults).toEqual([fault]);
});
